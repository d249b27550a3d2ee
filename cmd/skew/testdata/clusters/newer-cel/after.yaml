status: 2
stderr: |
  skew: could not judge any object of widgets.example.com; the report says why
stdout: |
  incomplete: the upgrade of the cluster test (Kubernetes 1.99) to release standard input, with 0 findings, 0 warnings, 3 not judged

  not judged [unchecked] CustomResourceDefinition widgets.example.com
    field: spec.validation.openAPIV3Schema.properties.spec.properties.version.x-kubernetes-validations[0].rule
    The API server refuses the CRD of release standard input: Invalid value: {"Rule":"isFuture(self)","Message":"","MessageExpression":"","Reason":null,"FieldPath":"","OptionalOldSelf":null}: compilation failed: ERROR: <input>:1:9: undeclared reference to 'isFuture' (in container '') | isFuture(self) | ........^. But Kubernetes 1.99 may know more of CEL.
    What to do: try the upgrade on a cluster of that version.

  not judged [unchecked] Widget a/red
    The new CRD is refused, so no request was tried under it.
    What to do: clear the refusal, and check again.

  not judged [unchecked] CustomResourceDefinition widgets.example.com
    field: spec.validation.openAPIV3Schema.properties.spec.properties.version.x-kubernetes-validations[0].rule
    The API server refuses the CRD: Invalid value: compilation failed: ERROR: <input>:1:9: undeclared reference to 'isFuture' (in container '')\n | isFuture(self)\n | ........^. But Kubernetes 1.99 may know more of CEL.
    What to do: try the upgrade on a cluster of that version.

  skipped webhooks: validate.example.com
  checked 0 objects with 10 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the earlier release's webhooks, the controllers, permissions, the rest of what is shipped, what Kubernetes 1.99 does otherwise than VERSION
  0 findings, 0 warnings, 3 not judged, but the check is incomplete
