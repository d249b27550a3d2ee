# Before 1.30, an object that breaks a narrower enum cannot be updated.
args: upgrade --cluster --to - --schema-only
kubernetes: "1.29"
next: ["color: {type: string}", "color: {type: string, enum: [blue]}"]
objects:
- {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: a, name: red}, spec: {color: red}}
