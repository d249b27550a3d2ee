# A CSI driver mounts nothing unless the pod has its annotation.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train
  annotations:
    example.com/cost-center: research
spec:
  replicatedJobs:
    - name: workers
      template:
        metadata:
          labels: {role: worker}
        spec:
          template:
            metadata:
              labels: {team: vision}
              annotations: {gke-gcsfuse/volumes: "true"}
