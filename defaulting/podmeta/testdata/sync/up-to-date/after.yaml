changed: false
keys: labels/app,labels/tier,annotations/team
next:
  annotations:
    kubectl.kubernetes.io/restartedAt: noon
    team: ml
  labels:
    app: web
    tier: ""
