# The defaulter sets a rule's name, so the name cannot identify the rule.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train
spec:
  failurePolicy:
    rules:
      - {action: FailJobSet}
      - {action: RestartJobSet}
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
