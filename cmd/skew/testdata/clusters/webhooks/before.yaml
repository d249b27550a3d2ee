# The live webhook is not run, so the check is incomplete.
args: upgrade --cluster --to testdata/v2.yaml -n b
objects:
- {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: a, name: red}, spec: {color: red}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: b, name: plain}, spec: {size: 1}}
