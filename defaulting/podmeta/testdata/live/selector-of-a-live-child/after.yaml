next:
  labels:
    app: web
    team: vision
    zone: a
selector:
  matchExpressions:
  - key: zone
    operator: Exists
  matchLabels:
    app: web
