status: 1
stderr: |
  skew: --ignore lost matched nothing
stdout: |
  {
    "findings": [
      {
        "id": "field-removed",
        "object": "CustomResourceDefinition widgets.example.com",
        "version": "v1",
        "path": "spec.color",
        "message": "The new schema lacks the field, so its values are hidden at once and erased by the next write. Remedy: keep it in the schema as deprecated, and drop it in a new API version.",
        "remedy": "keep it in the schema as deprecated, and drop it in a new API version",
        "administrator": "see whether any of your objects is affected, with skew upgrade --cluster",
        "new": true
      }
    ],
    "warnings": [],
    "unjudged": [],
    "ignored": [
      {
        "id": "field-removed",
        "object": "CustomResourceDefinition widgets.example.com",
        "version": "v1",
        "path": "spec.shade",
        "message": "The new schema lacks the field, so its values are hidden at once and erased by the next write. Remedy: keep it in the schema as deprecated, and drop it in a new API version.",
        "remedy": "keep it in the schema as deprecated, and drop it in a new API version",
        "administrator": "see whether any of your objects is affected, with skew upgrade --cluster",
        "new": true
      }
    ],
    "skipped": [],
    "invalid": [],
    "crds": 1,
    "webhooks": 0
  }
