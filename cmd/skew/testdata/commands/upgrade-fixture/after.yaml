status: 1
stderr: ""
stdout: |
  LEVEL     ID              RESOURCE              COUNT   OBJECTS
  finding   lost            widgets.example.com   1       1
  warning   field-removed   widgets.example.com   1       -

  finding [lost] Widget default/stored: get (after)
    field: spec.shade
    The stored value <hidden> is lost at v1, because the schema prunes it. Also on: no-op update, label edit, replace, re-apply.
    Remedy: keep the field in the schema until no object has it.
    As an administrator: back up these objects, and look in the release notes for where the value now belongs.

  warning [field-removed] CustomResourceDefinition widgets.example.com v1
    field: spec.color
    The new schema lacks the field, so its values are hidden at once and erased by the next write. None of these objects shows it.
    Remedy: keep it in the schema as deprecated, and drop it in a new API version.

  what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's
  checked 1 object with 22 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the controllers, permissions, the rest of what is shipped
  1 finding, 1 warning: failed
