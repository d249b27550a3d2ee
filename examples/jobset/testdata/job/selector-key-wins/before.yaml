# The controller would lose track of pods that took this label.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train
spec:
  replicatedJobs:
    - name: workers
      template:
        spec:
          template:
            metadata:
              labels: {jobset.sigs.k8s.io/jobset-name: other}
