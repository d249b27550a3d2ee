status: 1
stderr: ""
stdout: |
  failed: the upgrade of the cluster test (Kubernetes 1.34) to release testdata/v2.yaml, with 1 finding, 1 warning

  finding [lost] Widget a/red
    field: spec.color
    The stored value <hidden> is lost at v1, because the schema prunes it.
    What to do: back up these objects, and look in the release notes for where the value now belongs.

  skipped webhooks: validate.example.com
  left out 1 warning about the schemas, which none of these objects shows; -o json lists all
  what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's
  checked 2 objects with 34 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the earlier release's webhooks, the controllers, permissions, the rest of what is shipped
  1 finding, 1 warning: failed
