changed: true
keys: labels/app
next:
  annotations:
    example.com/debug: "on"
  labels:
    app: web
