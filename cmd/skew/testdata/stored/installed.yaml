# Stored by skew's replay, format 1. Do not edit.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    replay.kubeskew.github.io/helm: templates
  name: widgets.example.com
spec:
  group: example.com
  names: {kind: Widget, plural: widgets}
  scope: Namespaced
  versions:
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
status:
  storedVersions: [v1]
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    replay.kubeskew.github.io/helm: crds
  name: gadgets.example.com
spec:
  group: example.com
  names: {kind: Gadget, plural: gadgets}
  scope: Namespaced
  versions:
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
status:
  storedVersions: [v1]
---
apiVersion: replay.kubeskew.github.io/v1
apis: [apiextensions.k8s.io/v1, example.com/v1, v1]
kind: Server
kubernetes: "1.29"
unread: [the CRDs that the release drops]
