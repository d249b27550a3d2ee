live:
  labels: {app: web, tier: ""}
  annotations: {team: ml, kubectl.kubernetes.io/restartedAt: noon}
want:
  labels: {tier: "", app: web}
  annotations: {team: ml}
lastKeys: labels/app,labels/tier,annotations/team
