annotations:
  example.com/cost-centre: "42"
  gke-gcsfuse/volumes: "true"
  jobset.sigs.k8s.io/job-index: "0"
labels:
  jobset.sigs.k8s.io/jobset-name: train
  tier: batch
