status: 0
stderr: |
  skew: no objects of widgets.example.com
stdout: |
  passed: the upgrade of the cluster test (Kubernetes 1.34) to release standard input, with 0 findings, 1 warning

  warning [crd-dropped] CustomResourceDefinition gadgets.example.com
    The new release lacks this CRD. Helm leaves it, but no controller may look after its objects.
    What to do: delete it once you have upgraded, unless it is your own.

  checked 0 objects with 0 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the controllers, permissions, the rest of what is shipped
  0 findings, 1 warning: passed
