changed: true
keys: labels/app
next:
  annotations:
    kubectl.kubernetes.io/restartedAt: noon
  labels:
    app: web
    istio.io/rev: stable
