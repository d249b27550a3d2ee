changed: true
keys: labels/app
next:
  labels:
    app: web
    velero.io/restore-name: nightly-1
