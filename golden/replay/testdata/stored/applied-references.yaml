# Stored by skew's replay, format 1. Do not edit.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
spec:
  group: example.com
  names:
    kind: Widget
    plural: widgets
  scope: Namespaced
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        properties:
          spec:
            properties:
              color:
                type: string
              shade:
                type: string
              size:
                type: integer
            type: object
        type: object
    served: true
    storage: true
status:
  storedVersions:
  - v1
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: widgets
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: widgets
      namespace: system
      path: /validate
  failurePolicy: Ignore
  name: validate.example.com
  rules:
  - apiGroups:
    - example.com
    apiVersions:
    - v1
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
  annotations:
    replay.kubeskew.github.io/applied: |
      {"apiVersion":"example.com/v1","kind":"Widget","metadata":{"annotations":{},"name":"red","namespace":"a"},"spec":{"color":"=spec.color","size":1}}
  creationTimestamp: "2000-01-01T00:00:00Z"
  generation: 1
  managedFields:
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:spec:
        .: {}
        f:color: {}
        f:size: {}
    manager: skew.test
    operation: Update
  name: red
  namespace: a
  uid: 975c17d0-e955-99ea-22cd-e7d7b8c9285d
spec:
  color: r<d
  size: 1
