status: 0
stderr: ""
stdout: |
  passed: the upgrade of the cluster test (Kubernetes 1.34) to release standard input, with 0 findings, 3 warnings

  warning [crd-refused] CustomResourceDefinition widgets.example.com (rollback)
    field: spec.preserveUnknownFields
    The API server refuses the CRD of the cluster test: Invalid value: true: cannot set to true, set x-kubernetes-preserve-unknown-fields to true in spec.versions[*].schema instead.
    What to do: to roll back, first remove what refuses the old CRD, or leave the new CRD in place.

  skipped webhooks: validate.example.com
  left out 2 warnings about the schemas, which none of these objects shows; -o json lists all
  checked 1 object with 12 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the earlier release's webhooks, the controllers, permissions, the rest of what is shipped
  0 findings, 3 warnings: passed
