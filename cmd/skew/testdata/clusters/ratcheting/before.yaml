# Later it lives on.
args: upgrade --cluster --to - --schema-only
kubernetes: "1.30"
next: ["color: {type: string}", "color: {type: string, enum: [blue]}"]
objects:
- {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: a, name: red}, spec: {color: red}}
