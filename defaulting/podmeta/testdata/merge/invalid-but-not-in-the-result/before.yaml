deny: [denied]
parents:
- labels: {denied: not valid, overridden: not valid}
template:
  labels: {overridden: valid}
