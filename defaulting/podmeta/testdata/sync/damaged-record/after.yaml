changed: true
keys: labels/app
next:
  labels:
    app: web
    unknown: x
