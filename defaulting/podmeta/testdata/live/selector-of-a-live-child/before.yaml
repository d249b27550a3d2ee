merged:
  labels: {name: web, team: vision}
selector: {matchLabels: {name: web}}
live: {labels: {app: web, zone: a}}
liveSelector:
  matchLabels: {app: web}
  matchExpressions: [{key: zone, operator: Exists}]
