# Nothing was checked.
args: upgrade --cluster --to - --schema-only -n defualt
objects:
- {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: a, name: red}, spec: {color: red}}
