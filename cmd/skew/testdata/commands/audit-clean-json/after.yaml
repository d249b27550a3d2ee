status: 0
stderr: ""
stdout: |
  {
    "findings": [],
    "warnings": [],
    "unjudged": [],
    "ignored": [],
    "skipped": [],
    "invalid": [],
    "crds": 1,
    "webhooks": 0
  }
