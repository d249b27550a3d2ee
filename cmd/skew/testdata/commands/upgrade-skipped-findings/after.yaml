status: 2
stderr: |
  skew: could not check the webhooks validate.example.com: run them and pass --from-webhooks and --to-webhooks, or pass --schema-only
stdout: |
  LEVEL     ID              RESOURCE              COUNT   OBJECTS
  finding   lost            widgets.example.com   1       1
  warning   field-removed   widgets.example.com   1       -

  finding [lost] Widget default/small: get (after)
    field: spec.color
    The stored value <hidden> is lost at v1, because the schema prunes it. Also on: no-op update, label edit, replace, re-apply.
    Remedy: keep the field in the schema until no object has it.
    As an administrator: back up these objects, and look in the release notes for where the value now belongs.

  warning [field-removed] CustomResourceDefinition widgets.example.com v1
    field: spec.shade
    The new schema lacks the field, so its values are hidden at once and erased by the next write. None of these objects shows it.
    Remedy: keep it in the schema as deprecated, and drop it in a new API version.

  skipped webhooks: validate.example.com
  what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's
  checked 1 object with 23 requests, and the manifests of 1 CRD and 1 webhook
  not looked at: the webhooks' code, the controllers, permissions, the rest of what is shipped
  1 finding, 1 warning, but the check is incomplete
