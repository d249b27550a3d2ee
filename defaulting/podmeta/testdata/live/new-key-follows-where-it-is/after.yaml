next:
  labels:
    app: web
    tier: front
selector: null
