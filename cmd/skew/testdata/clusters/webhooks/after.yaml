status: 2
stderr: |
  skew: could not check the webhooks validate.example.com: run them and pass --from-webhooks and --to-webhooks, or pass --schema-only
stdout: |
  LEVEL     ID              RESOURCE              COUNT   OBJECTS
  warning   field-removed   widgets.example.com   2       -

  warning [field-removed] CustomResourceDefinition widgets.example.com v1
    field: spec.color
    field: spec.shade
    The new schema lacks the field, so its values are hidden at once and erased by the next write. None of these objects shows it.
    Remedy: keep it in the schema as deprecated, and drop it in a new API version.

  skipped webhooks: validate.example.com
  checked 1 object with 12 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the earlier release's webhooks, the controllers, permissions, the rest of what is shipped
  0 findings, 2 warnings, but the check is incomplete
