status: 1
stderr: ""
stdout: |
  LEVEL     ID              RESOURCE              COUNT   OBJECTS
  finding   field-removed   widgets.example.com   2       -

  finding [field-removed] CustomResourceDefinition widgets.example.com v1
    field: spec.color
    field: spec.shade
    The new schema lacks the field, so its values are hidden at once and erased by the next write.
    Remedy: keep it in the schema as deprecated, and drop it in a new API version.
    As an administrator: see whether any of your objects is affected, with skew upgrade --cluster.

  checked 1 CRD and 0 webhooks
  not looked at: stored objects, the webhooks' code, the controllers, permissions, the rest of what is shipped
  2 findings, 0 warnings: failed
