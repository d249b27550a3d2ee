status: 0
stderr: |
  skew: no objects of widgets.example.com, gadgets.example.com
stdout: |
  passed: the upgrade of the cluster test (Kubernetes 1.34) to release standard input, with 0 findings, 1 warning

  warning [crd-dropped] CustomResourceDefinition gadgets.example.com
    It leaves the chart, so helm upgrade deletes the CRD with all its objects. None of these objects shows it.
    What to do: keep your installer from deleting the CRD; for Helm, first annotate it with helm.sh/resource-policy=keep.

  checked 0 objects with 0 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the controllers, permissions, the rest of what is shipped
  0 findings, 1 warning: passed
