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
                    "endColumn": 2,
                    "endLine": 17,
                    "startColumn": 1,
                    "startLine": 17
                  }
                }
              }
            ],
            "message": {
              "text": "CustomResourceDefinition widgets.example.com: v1: spec.color: The new schema lacks the field, so its values are hidden at once and erased by the next write. Remedy: keep it in the schema as deprecated, and drop it in a new API version. [field-removed]"
            },
            "partialFingerprints": {
              "primaryLocationLineHash": "20b07691848e6156:1"
            },
            "properties": {
              "administrator": "see whether any of your objects is affected, with skew upgrade --cluster"
            },
            "ruleId": "field-removed",
            "ruleIndex": 0
          }
        ],
        "tool": {
          "driver": {
            "name": "skew",
            "rules": [
              {
                "fullDescription": {
                  "text": "A field is removed."
                },
                "help": {
                  "text": "The message has the remedy for the operator's authors. As an administrator: see whether any of your objects is affected, with skew upgrade --cluster. If it is meant, accept it with --ignore field-removed."
                },
                "id": "field-removed",
                "shortDescription": {
                  "text": "A field is removed"
                }
              }
            ],
            "version": "VERSION"
          }
        }
      }
    ],
    "version": "2.1.0"
  }
