status: 1
stderr: |
  skew: no objects of widgets.example.com
stdout: |
  failed: the upgrade of the cluster test (Kubernetes 1.34) to release standard input, with 1 finding, 2 warnings

  finding [crd-refused] CustomResourceDefinition widgets.example.com
    field: spec.preserveUnknownFields
    The installed CRD has the field set to true, and an apply leaves it so. The API server then refuses the defaults in the schema.
    What to do: first set spec.preserveUnknownFields to false in the installed CRD.

  warning [crd-refused] CustomResourceDefinition widgets.example.com (rollback)
    field: spec.preserveUnknownFields
    The API server refuses the CRD of the cluster test: Invalid value: true: cannot set to true, set x-kubernetes-preserve-unknown-fields to true in spec.versions[*].schema instead.
    What to do: to roll back, first remove what refuses the old CRD, or leave the new CRD in place.

  left out 1 warning about the schemas, which none of these objects shows; -o json lists all
  checked 0 objects with 0 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the controllers, permissions, the rest of what is shipped
  1 finding, 2 warnings: failed
