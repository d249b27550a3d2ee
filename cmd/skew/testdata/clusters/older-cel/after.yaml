status: 1
stderr: |
  skew: no objects of widgets.example.com
stdout: |
  {
    "findings": [
      {
        "id": "crd-refused",
        "level": "finding",
        "object": "CustomResourceDefinition widgets.example.com",
        "version": "v1",
        "path": "spec.version",
        "message": "Kubernetes 1.31 refuses the expression \"isSemver(self)\": undeclared reference to 'isSemver'. Remedy: do without that function, or require a later Kubernetes.",
        "remedy": "do without that function, or require a later Kubernetes",
        "new": true,
        "administrator": "upgrade Kubernetes first, or look for a setting of the release that does without this"
      }
    ],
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
      "the controllers",
      "permissions",
      "the rest of what is shipped"
    ],
    "verdict": "failed",
    "cluster": "test",
    "kubernetes": "VERSION",
    "version": "VERSION"
  }
