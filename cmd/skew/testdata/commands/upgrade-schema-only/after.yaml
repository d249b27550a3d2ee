status: 0
stderr: ""
stdout: |
  {
    "findings": [],
    "warnings": [],
    "unjudged": [],
    "ignored": [],
    "skipped": [
      "validate.example.com"
    ],
    "invalid": [],
    "objects": 1,
    "requests": 19
  }
