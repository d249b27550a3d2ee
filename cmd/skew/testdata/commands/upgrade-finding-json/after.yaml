status: 1
stderr: ""
stdout: |
  {
    "findings": [
      {
        "id": "lost",
        "object": "Widget default/small",
        "phase": "after",
        "action": "get",
        "path": "spec.color",
        "message": "The stored value <hidden> is lost at v1, because the schema prunes it. Also on: no-op update, label edit, replace, re-apply. Remedy: keep the field in the schema until no object has it.",
        "remedy": "keep the field in the schema until no object has it",
        "administrator": "back up these objects, and look in the release notes for where the value now belongs",
        "affected": [
          "Widget default/small"
        ]
      }
    ],
    "warnings": [],
    "unjudged": [],
    "ignored": [],
    "skipped": [],
    "invalid": [],
    "notes": [
      "what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's"
    ],
    "objects": 1,
    "requests": 26
  }
