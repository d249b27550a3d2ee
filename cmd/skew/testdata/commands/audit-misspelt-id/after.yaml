status: 1
stderr: |
  skew: --ignore feild-removed matched nothing: no check has the id "feild-removed"; the closest is "field-removed"
stdout: |
  LEVEL     ID              RESOURCE              COUNT   OBJECTS
  finding   field-removed   widgets.example.com   1       -

  finding [field-removed] CustomResourceDefinition widgets.example.com v1
    field: spec.color
    The new schema lacks the field, so its values are hidden at once and erased by the next write.
    Remedy: keep it in the schema as deprecated, and drop it in a new API version.
    As an administrator: see whether any of your objects is affected, with skew upgrade --cluster.

  checked 1 CRD and 0 webhooks
  not looked at: stored objects, the webhooks' code, the controllers, permissions, the rest of what is shipped
  1 finding, 0 warnings, 1 ignored: failed
