apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train
spec:
  replicatedJobs:
    - name: workers
      groupName: default
      replicas: 1
      template:
        spec:
          template:
            spec:
              containers:
                - {name: trainer, image: "example.com/trainer:1.0"}
