# An object of a cluster is in no file, so the alert is at its field in the new CRD.
args: upgrade --cluster --to testdata/v2.yaml --schema-only -o sarif
objects:
- {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: a, name: red}, spec: {color: red}}
