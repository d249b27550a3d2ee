apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train
spec:
  network:
    enableDNSHostnames: true
    publishNotReadyAddresses: true
  replicatedJobs:
  - name: workers
    template:
      spec:
        completionMode: Indexed
        template:
          spec:
            containers:
            - name: trainer
              resources:
                requests:
                  cpu: "0.5"
            restartPolicy: OnFailure
  startupPolicy:
    startupPolicyOrder: AnyOrder
  successPolicy:
    operator: All
    targetReplicatedJobs: []
  suspend: false
