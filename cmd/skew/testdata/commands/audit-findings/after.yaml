status: 1
stderr: ""
stdout: |
  finding [field-removed] CustomResourceDefinition widgets.example.com v1
    field: spec.color
    field: spec.shade
    The new schema lacks the field, so its values are hidden at once and erased by the next write.
    Remedy: keep it in the schema as deprecated, and drop it in a new API version.

  checked 1 CRD and 0 webhooks
  2 findings, 0 warnings
