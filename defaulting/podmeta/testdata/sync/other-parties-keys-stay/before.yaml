live:
  labels: {app: old, istio.io/rev: stable}
  annotations: {kubectl.kubernetes.io/restartedAt: noon}
want:
  labels: {app: web}
lastKeys: labels/app
