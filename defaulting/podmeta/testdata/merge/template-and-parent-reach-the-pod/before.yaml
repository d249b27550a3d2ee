# The controller adds its keys beside the user's, not in place of them.
parents:
- annotations: {example.com/cost-centre: "42"}
template:
  labels: {tier: batch}
  annotations: {gke-gcsfuse/volumes: "true"}
owned:
  labels: {jobset.sigs.k8s.io/jobset-name: train}
  annotations: {jobset.sigs.k8s.io/job-index: "0"}
