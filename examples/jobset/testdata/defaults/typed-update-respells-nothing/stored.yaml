apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train
spec:
  suspend: true
  network: {enableDNSHostnames: true, publishNotReadyAddresses: true}
  startupPolicy: {startupPolicyOrder: AnyOrder}
  successPolicy: {operator: All, targetReplicatedJobs: []}
  replicatedJobs:
    - name: workers
      template:
        spec:
          completionMode: Indexed
          template:
            spec:
              restartPolicy: OnFailure
              containers:
                - {name: trainer, resources: {requests: {cpu: "0.5"}}}
