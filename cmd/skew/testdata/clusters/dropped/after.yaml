status: 1
stderr: ""
stdout: |
  failed: the upgrade of the cluster test (Kubernetes 1.34) to release standard input, with 1 finding, 0 warnings

  finding [crd-dropped] Gadget b/g
    helm upgrade deletes the CRD gadgets.example.com, and this object with it. It leaves the chart.
    What to do: keep your installer from deleting the CRD; for Helm, first annotate it with helm.sh/resource-policy=keep.

  skipped webhooks: validate.example.com
  checked 2 objects with 30 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the earlier release's webhooks, the controllers, permissions, the rest of what is shipped
  1 finding, 0 warnings: failed
