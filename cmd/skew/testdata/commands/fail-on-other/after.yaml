status: 0
stderr: ""
stdout: |
  LEVEL     ID              RESOURCE              COUNT   OBJECTS
  warning   field-removed   widgets.example.com   1       -

  warning [field-removed] CustomResourceDefinition widgets.example.com v1
    field: spec.shade
    The new schema lacks the field, so its values are hidden at once and erased by the next write. None of these objects shows it.
    Remedy: keep it in the schema as deprecated, and drop it in a new API version.

  what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's
  checked 1 object with 23 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the controllers, permissions, the rest of what is shipped
  0 findings, 1 warning, 1 ignored: passed
