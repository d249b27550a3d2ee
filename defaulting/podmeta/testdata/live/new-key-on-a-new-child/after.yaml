next:
  annotations:
    tier: front
  labels:
    app: web
    tier: front
selector: null
