# Stored by skew's replay, format 1. Do not edit.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
spec:
  conversion:
    strategy: None
  group: example.com
  names:
    kind: Widget
    listKind: WidgetList
    plural: widgets
    singular: widget
  scope: Namespaced
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        properties:
          spec:
            properties:
              network:
                properties:
                  dns:
                    type: boolean
                  publish:
                    type: boolean
                type: object
                x-kubernetes-validations:
                - message: Value is immutable
                  rule: self == oldSelf
              size:
                type: integer
            type: object
          status:
            properties:
              phase:
                type: string
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
status:
  storedVersions:
  - v1
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: default
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    caBundle: Cg==
    service:
      name: webhook
      namespace: system
      path: /default
  name: default.example.com
  rules:
  - apiGroups:
    - example.com
    apiVersions:
    - '*'
    operations:
    - CREATE
    - UPDATE
    resources:
    - widgets
  sideEffects: None
---
apiVersion: example.com/v1
kind: Widget
metadata:
  creationTimestamp: "2000-01-01T00:00:00Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2000-01-01T00:00:00Z"
  finalizers:
  - example.com/f
  generation: 2
  managedFields:
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"example.com/f": {}
        f:ownerReferences:
          .: {}
          k:{"uid":"27f6a3e9-1ae4-e088-5e8c-8a710f5efec6"}: {}
    manager: test
    operation: Update
  name: owned
  namespace: default
  ownerReferences:
  - apiVersion: example.com/v1
    kind: Widget
    name: w
    uid: 27f6a3e9-1ae4-e088-5e8c-8a710f5efec6
  uid: 72c792d5-180e-2e85-3a25-fdb4e59ae3e5
spec:
  network:
    dns: true
---
apiVersion: example.com/v1
kind: Widget
metadata:
  creationTimestamp: "2000-01-01T00:00:00Z"
  generation: 1
  managedFields:
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:size: {}
    manager: test
    operation: Update
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:phase: {}
    manager: test
    operation: Update
    subresource: status
  name: w
  namespace: default
  uid: 27f6a3e9-1ae4-e088-5e8c-8a710f5efec6
spec:
  network:
    dns: true
  size: 9007199254740993
status:
  phase: Up
