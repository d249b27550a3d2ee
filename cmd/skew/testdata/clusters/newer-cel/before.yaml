# What a later Kubernetes knows of CEL cannot be told.
args: upgrade --cluster --to - --schema-only
kubernetes: "1.99"
next: ["color: {type: string}", "color: {type: string}\n              version: {type: string, maxLength: 64, x-kubernetes-validations: [{rule: 'isFuture(self)'}]}"]
objects:
- {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: a, name: red}, spec: {color: red}}
