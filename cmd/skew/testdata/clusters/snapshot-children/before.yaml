# What the objects own, directly or not.
args: snapshot --children testdata/v1.yaml
objects:
- {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: a, name: red}, spec: {color: red}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: b, name: plain}, spec: {size: 1}}
- {apiVersion: v1, kind: ConfigMap, metadata: {namespace: a, name: child, ownerReferences: [{name: red}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {namespace: a, name: unrelated}}
- apiVersion: v1
  kind: Secret
  metadata:
    namespace: a
    name: grandchild
    ownerReferences: [{name: child}]
    annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"stringData":{"password":"hunter2"}}'}
  stringData: {password: hunter2}
- {apiVersion: apps/v1, kind: ControllerRevision, metadata: {namespace: b, name: revision, ownerReferences: [{name: plain}]}, revision: 1, data: {a: 1}}
