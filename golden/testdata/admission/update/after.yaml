apiVersion: example.com/v1
kind: Policy
metadata:
  name: update
  namespace: team
request:
  dryRun: false
  kind:
    group: example.com
    kind: Policy
    version: v1
  name: update
  namespace: team
  object:
    apiVersion: example.com/v1
    kind: Policy
    metadata:
      name: update
      namespace: team
    spec:
      size: 9007199254740993
  oldObject:
    apiVersion: example.com/v1
    kind: Policy
    metadata:
      name: update
      namespace: team
    spec:
      size: 1
  operation: UPDATE
  options:
    apiVersion: meta.k8s.io/v1
    kind: UpdateOptions
  requestKind:
    group: example.com
    kind: Policy
    version: v1
  requestResource:
    group: example.com
    resource: policies
    version: v1
  resource:
    group: example.com
    resource: policies
    version: v1
  uid: update
  userInfo:
    username: golden
spec:
  size: 9007199254740993
