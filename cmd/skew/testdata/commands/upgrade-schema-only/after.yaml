status: 0
stderr: ""
stdout: |
  {
    "findings": [],
    "warnings": [],
    "unjudged": [],
    "ignored": [],
    "invalid": [],
    "skipped": [
      "validate.example.com"
    ],
    "crds": 1,
    "webhooks": 1,
    "objects": 1,
    "requests": 13,
    "notLookedAt": [
      "the webhooks' code",
      "the controllers",
      "permissions",
      "the rest of what is shipped"
    ],
    "verdict": "passed",
    "kubernetes": "VERSION",
    "version": "VERSION"
  }
