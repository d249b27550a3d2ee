status: 1
stderr: ""
stdout: |
  {
    "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
    "runs": [
      {
        "invocations": [
          {
            "executionSuccessful": true,
            "toolExecutionNotifications": [
              {
                "level": "note",
                "message": {
                  "text": "not looked at: stored objects, the webhooks' code, the controllers, permissions, the rest of what is shipped"
                }
              }
            ]
          }
        ],
        "results": [
          {
            "level": "error",
            "locations": [
              {
                "logicalLocations": [
                  {
                    "fullyQualifiedName": "CustomResourceDefinition widgets.example.com spec.color",
                    "kind": "resource"
                  }
                ],
                "physicalLocation": {
                  "artifactLocation": {
                    "uri": "testdata/v2.yaml"
                  },
                  "region": {
                    "startLine": 1
                  }
                }
              }
            ],
            "message": {
              "text": "CustomResourceDefinition widgets.example.com: v1: spec.color: The new schema lacks the field, so its values are hidden at once and erased by the next write. Remedy: keep it in the schema as deprecated, and drop it in a new API version. [field-removed]"
            },
            "properties": {
              "administrator": "see whether any of your objects is affected, with skew upgrade --cluster"
            },
            "ruleId": "field-removed",
            "ruleIndex": 0
          },
          {
            "level": "note",
            "locations": [
              {
                "logicalLocations": [
                  {
                    "fullyQualifiedName": "CustomResourceDefinition widgets.example.com spec.shade",
                    "kind": "resource"
                  }
                ],
                "physicalLocation": {
                  "artifactLocation": {
                    "uri": "testdata/v2.yaml"
                  },
                  "region": {
                    "startLine": 1
                  }
                }
              }
            ],
            "message": {
              "text": "CustomResourceDefinition widgets.example.com: v1: spec.shade: The new schema lacks the field, so its values are hidden at once and erased by the next write. Remedy: keep it in the schema as deprecated, and drop it in a new API version. [field-removed]"
            },
            "properties": {
              "administrator": "see whether any of your objects is affected, with skew upgrade --cluster"
            },
            "ruleId": "field-removed",
            "ruleIndex": 0,
            "suppressions": [
              {
                "justification": "--ignore",
                "kind": "external"
              }
            ]
          }
        ],
        "tool": {
          "driver": {
            "name": "skew",
            "rules": [
              {
                "id": "field-removed"
              }
            ],
            "version": "VERSION"
          }
        }
      }
    ],
    "version": "2.1.0"
  }
