status: 1
stderr: ""
stdout: |
  LEVEL     ID     RESOURCE              COUNT   OBJECTS
  finding   lost   widgets.example.com   1       1

  finding [lost] Widget default/small: spec edit (after)
    field: spec.shade
    The edit to <hidden> is accepted at v1, but has no effect.
    Remedy: keep the field in the schema, and have no webhook overwrite it.
    As an administrator: back up these objects, and look in the release notes for where the value now belongs.

  what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's
  checked 1 object with 27 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the controllers, permissions, the rest of what is shipped
  1 finding, 0 warnings, 1 ignored: failed
