status: 0
stderr: ""
stdout: |
  {
    "findings": [],
    "warnings": [],
    "unjudged": [],
    "ignored": [],
    "invalid": [],
    "skipped": [],
    "crds": 1,
    "webhooks": 0,
    "objects": 0,
    "requests": 0,
    "notLookedAt": [
      "an earlier release",
      "stored objects",
      "the webhooks' code",
      "the controllers",
      "permissions",
      "the rest of what is shipped"
    ],
    "verdict": "passed",
    "kubernetes": "VERSION",
    "version": "VERSION"
  }
