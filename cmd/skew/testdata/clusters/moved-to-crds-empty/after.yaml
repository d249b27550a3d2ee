status: 1
stderr: |
  skew: no objects of widgets.example.com
stdout: |
  failed: the upgrade of the cluster test (Kubernetes 1.34) to release standard input, with 1 finding, 0 warnings

  finding [crd-dropped] CustomResourceDefinition widgets.example.com
    It moves from the chart's templates to crds/, so helm upgrade deletes the CRD with all its objects.
    What to do: keep your installer from deleting the CRD; for Helm, first annotate it with helm.sh/resource-policy=keep.

  checked 0 objects with 0 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the controllers, permissions, the rest of what is shipped
  1 finding, 0 warnings: failed
