status: 1
stderr: |
  skew: --ignore lost matched nothing
stdout: |
  {
    "findings": [
      {
        "id": "field-removed",
        "level": "finding",
        "object": "CustomResourceDefinition widgets.example.com",
        "version": "v1",
        "path": "spec.color",
        "message": "The new schema lacks the field, so its values are hidden at once and erased by the next write. Remedy: keep it in the schema as deprecated, and drop it in a new API version.",
        "remedy": "keep it in the schema as deprecated, and drop it in a new API version",
        "new": true,
        "file": "testdata/v2.yaml",
        "line": 1,
        "administrator": "see whether any of your objects is affected, with skew upgrade --cluster"
      }
    ],
    "warnings": [],
    "unjudged": [],
    "ignored": [
      {
        "id": "field-removed",
        "level": "finding",
        "object": "CustomResourceDefinition widgets.example.com",
        "version": "v1",
        "path": "spec.shade",
        "message": "The new schema lacks the field, so its values are hidden at once and erased by the next write. Remedy: keep it in the schema as deprecated, and drop it in a new API version.",
        "remedy": "keep it in the schema as deprecated, and drop it in a new API version",
        "new": true,
        "file": "testdata/v2.yaml",
        "line": 1,
        "administrator": "see whether any of your objects is affected, with skew upgrade --cluster"
      }
    ],
    "invalid": [],
    "skipped": [],
    "crds": 1,
    "webhooks": 0,
    "objects": 0,
    "requests": 0,
    "notLookedAt": [
      "stored objects",
      "the webhooks' code",
      "the controllers",
      "permissions",
      "the rest of what is shipped"
    ],
    "verdict": "failed",
    "kubernetes": "VERSION",
    "version": "VERSION"
  }
