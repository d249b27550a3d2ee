status: 0
stderr: ""
stdout: |
  {
    "findings": [],
    "warnings": [],
    "ignored": [],
    "skipped": [
      "validate.example.com"
    ]
  }
