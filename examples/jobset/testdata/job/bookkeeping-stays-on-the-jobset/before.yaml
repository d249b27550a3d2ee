apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train
  labels:
    kueue.x-k8s.io/queue-name: gpus
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: "{}"
    argocd.argoproj.io/tracking-id: ml:jobset.x-k8s.io/JobSet:default/train
spec:
  replicatedJobs:
    - name: workers
      template:
        spec:
          template:
            metadata:
              labels: {team: vision}
