# That object is in another namespace.
args: upgrade --cluster --to testdata/v2.yaml --schema-only -n b
objects:
- {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: a, name: red}, spec: {color: red}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: b, name: plain}, spec: {size: 1}}
