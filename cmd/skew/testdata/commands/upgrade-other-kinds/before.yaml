# What kubectl get prints is loaded as stored, and other kinds are left out aloud.
args: upgrade --from testdata/v1.yaml --to testdata/v1.yaml -
stdin: |
  apiVersion: v1
  kind: List
  items:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
  - apiVersion: example.com/v1
    kind: Widget
    metadata: {name: live, namespace: shop, uid: 5f0c1a52-0000-4000-8000-000000000001, resourceVersion: "7", generation: 2}
    spec: {size: 1}
