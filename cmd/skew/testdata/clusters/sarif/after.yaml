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
                "level": "warning",
                "message": {
                  "text": "skipped webhook: validate.example.com"
                }
              },
              {
                "level": "note",
                "message": {
                  "text": "what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's"
                }
              },
              {
                "level": "note",
                "message": {
                  "text": "not looked at: the earlier release's webhooks, the controllers, permissions, the rest of what is shipped"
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
                    "fullyQualifiedName": "Widget a/red spec.color",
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
              "text": "Widget a/red: get (after): spec.color: The stored value <hidden> is lost at v1, because the schema prunes it. Also on: no-op update, label edit, replace, re-apply. Remedy: keep the field in the schema until no object has it. [lost]"
            },
            "partialFingerprints": {
              "primaryLocationLineHash": "5f4a8ea9014127b0:1"
            },
            "properties": {
              "administrator": "back up these objects, and look in the release notes for where the value now belongs"
            },
            "ruleId": "lost",
            "ruleIndex": 0
          },
          {
            "level": "warning",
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
                    "endColumn": 2,
                    "endLine": 17,
                    "startColumn": 1,
                    "startLine": 17
                  }
                }
              }
            ],
            "message": {
              "text": "CustomResourceDefinition widgets.example.com: v1: spec.shade: The new schema lacks the field, so its values are hidden at once and erased by the next write. None of these objects shows it. Remedy: keep it in the schema as deprecated, and drop it in a new API version. [field-removed]"
            },
            "partialFingerprints": {
              "primaryLocationLineHash": "aa69b50555bab410:1"
            },
            "ruleId": "field-removed",
            "ruleIndex": 1
          }
        ],
        "tool": {
          "driver": {
            "name": "skew",
            "rules": [
              {
                "fullDescription": {
                  "text": "A value or a child is lost."
                },
                "help": {
                  "text": "The message has the remedy for the operator's authors. As an administrator: back up these objects, and look in the release notes for where the value now belongs. If it is meant, accept it with --ignore lost."
                },
                "id": "lost",
                "shortDescription": {
                  "text": "A value or a child is lost"
                }
              },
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
