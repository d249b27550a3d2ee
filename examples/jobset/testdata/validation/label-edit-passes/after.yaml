apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  labels:
    team: vision
  name: train
spec:
  network:
    enableDNSHostnames: true
  replicatedJobs:
  - groupName: default
    name: workers
    replicas: 1
    template:
      spec:
        completionMode: Indexed
        template:
          spec:
            containers:
            - image: example.com/trainer:1.0
              name: trainer
            restartPolicy: OnFailure
  startupPolicy:
    startupPolicyOrder: AnyOrder
  successPolicy:
    operator: All
