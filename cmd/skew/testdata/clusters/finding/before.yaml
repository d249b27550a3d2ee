# An object of the cluster loses a value.
args: upgrade --cluster --to testdata/v2.yaml --schema-only
objects:
- {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: a, name: red}, spec: {color: red}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: b, name: plain}, spec: {size: 1}}
