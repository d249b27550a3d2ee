apiVersion: example.com/v1
kind: Policy
metadata:
  name: create
  namespace: team
request:
  dryRun: false
  kind:
    group: example.com
    kind: Policy
    version: v1
  name: create
  namespace: team
  object:
    apiVersion: example.com/v1
    kind: Policy
    metadata:
      name: create
      namespace: team
    spec:
      size: 9007199254740993
  oldObject: null
  operation: CREATE
  options:
    apiVersion: meta.k8s.io/v1
    kind: CreateOptions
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
  uid: create
  userInfo:
    username: golden
spec:
  size: 9007199254740993
