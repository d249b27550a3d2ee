# A typed client unsuspends. It drops the empty list from an immutable block, and respells the quantity.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train
spec:
  suspend: false
  network: {enableDNSHostnames: true, publishNotReadyAddresses: true}
  startupPolicy: {startupPolicyOrder: AnyOrder}
  successPolicy: {operator: All}
  replicatedJobs:
    - name: workers
      template:
        spec:
          completionMode: Indexed
          template:
            spec:
              restartPolicy: OnFailure
              containers:
                - {name: trainer, resources: {requests: {cpu: 500m}}}
