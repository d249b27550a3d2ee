status: 1
stderr: ""
stdout: |
  {
    "findings": [
      {
        "id": "lost",
        "level": "finding",
        "object": "Widget default/small",
        "version": "v1",
        "phase": "after",
        "action": "get",
        "path": "spec.color",
        "message": "The stored value <hidden> is lost at v1, because the schema prunes it. Also on: no-op update, label edit, replace, re-apply. Remedy: keep the field in the schema until no object has it.",
        "remedy": "keep the field in the schema until no object has it",
        "new": true,
        "file": "testdata/objects.yaml",
        "line": 1,
        "administrator": "back up these objects, and look in the release notes for where the value now belongs",
        "affected": [
          "Widget default/small"
        ]
      }
    ],
    "warnings": [
      {
        "id": "field-removed",
        "level": "warning",
        "object": "CustomResourceDefinition widgets.example.com",
        "version": "v1",
        "path": "spec.shade",
        "message": "The new schema lacks the field, so its values are hidden at once and erased by the next write. None of these objects shows it. Remedy: keep it in the schema as deprecated, and drop it in a new API version.",
        "remedy": "keep it in the schema as deprecated, and drop it in a new API version",
        "new": true,
        "file": "testdata/v2.yaml",
        "line": 1
      }
    ],
    "unjudged": [],
    "ignored": [],
    "invalid": [],
    "skipped": [],
    "notes": [
      "what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's"
    ],
    "crds": 1,
    "webhooks": 0,
    "objects": 1,
    "requests": 23,
    "notLookedAt": [
      "the controllers",
      "permissions",
      "the rest of what is shipped"
    ],
    "verdict": "failed",
    "kubernetes": "VERSION",
    "version": "VERSION"
  }
