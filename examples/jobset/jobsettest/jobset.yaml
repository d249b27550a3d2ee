apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train
  namespace: default
  annotations:
    example.com/cost-center: research
spec:
  suspend: true
  replicatedJobs:
    - name: workers
      template:
        spec:
          template:
            metadata:
              labels:
                team: vision
              annotations:
                gke-gcsfuse/volumes: "true"
            spec:
              containers:
                - name: trainer
                  image: example.com/trainer:1.0
                  resources:
                    requests:
                      cpu: "0.5"
