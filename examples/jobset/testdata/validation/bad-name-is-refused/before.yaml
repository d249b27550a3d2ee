apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train
spec:
  network: {enableDNSHostnames: true}
  startupPolicy: {startupPolicyOrder: AnyOrder}
  successPolicy: {operator: All}
  managedBy: no-domain
  replicatedJobs:
    - name: workers
      groupName: default
      replicas: 1
      template:
        spec:
          completionMode: Indexed
          template:
            spec:
              restartPolicy: OnFailure
              containers:
                - {name: trainer, image: "example.com/trainer:1.0"}
