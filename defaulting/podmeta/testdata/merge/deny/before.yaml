deny: [app.kubernetes.io/instance, internal.example.com/*]
parents:
- labels: {app.kubernetes.io/instance: train, app.kubernetes.io/instance-type: large}
  annotations: {internal.example.com/token: x, example.com/team: ml}
