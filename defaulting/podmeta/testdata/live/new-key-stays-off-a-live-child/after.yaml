next:
  labels:
    app: web
selector: null
