status: 1
stderr: ""
stdout: |
  failed: the upgrade of the cluster test (Kubernetes 1.34) to release standard input, with 1 finding, 1 warning

  finding [lost] Widget a/old
    field: spec.forgotten
    The stored value <hidden> is lost at v1, because the schema prunes it.
    What to do: back up these objects, and look in the release notes for where the value now belongs.

  warning [crd-refused] CustomResourceDefinition widgets.example.com (rollback)
    field: spec.preserveUnknownFields
    The API server refuses the CRD of the cluster test: Invalid value: true: cannot set to true, set x-kubernetes-preserve-unknown-fields to true in spec.versions[*].schema instead.
    What to do: to roll back, first remove what refuses the old CRD, or leave the new CRD in place.

  skipped webhooks: validate.example.com
  what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's
  checked 1 object with 15 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the earlier release's webhooks, the controllers, permissions, the rest of what is shipped
  1 finding, 1 warning: failed
