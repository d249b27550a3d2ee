template:
  labels: {tier: batch, app: mine}
  annotations: {gke-gcsfuse/volumes: "true", app: ""}
pod:
  labels: {app: trainer}
