apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: ordered
spec:
  startupPolicy:
    startupPolicyOrder: InOrder
  replicatedJobs:
    - name: leader
      template:
        spec:
          template:
            metadata:
              annotations:
                example.com/role: leader
            spec:
              containers:
                - {name: main, image: "example.com/trainer:1.0"}
    - name: workers
      replicas: 2
      template:
        spec:
          template:
            metadata:
              annotations:
                gke-gcsfuse/volumes: "true"
            spec:
              containers:
                - {name: main, image: "example.com/trainer:1.0"}
