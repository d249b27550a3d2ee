# It may also have no schema.
args: upgrade --cluster --to - --schema-only
installed: ["  scope:", "  preserveUnknownFields: true\n  scope:", " schema:", " unused:"]
objects:
- {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: a, name: red}, spec: {color: red}}
