# Stored by skew's replay, format 1. Do not edit.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    release: r1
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
kind: ValidatingAdmissionPolicy
metadata:
  name: guard
spec:
  matchConstraints:
    resourceRules:
    - apiGroups:
      - example.com
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - widgets
  paramKind:
    apiVersion: v1
    kind: ConfigMap
  validations:
  - expression: object.spec.size <= int(params.data.most)
    message: over the limit
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: guard
spec:
  paramRef:
    name: limit
    namespace: default
    parameterNotFoundAction: Deny
  policyName: guard
  validationActions:
  - Deny
---
apiVersion: v1
data:
  most: "3"
kind: ConfigMap
metadata:
  creationTimestamp: "2000-01-01T00:00:00Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:most: {}
    manager: test
    operation: Update
  name: limit
  namespace: default
  uid: b7992662-3c32-1da0-9cd1-6e9dbeb74615
---
apiVersion: apps/v1
data:
  spec:
    a: <
    z: 1
kind: ControllerRevision
metadata:
  annotations:
    replay.kubeskew.github.io/data: '{"spec":{"z":1,"a":"<"}}'
  creationTimestamp: "2000-01-01T00:00:00Z"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data: {}
      f:revision: {}
    manager: test
    operation: Update
  name: w-1
  namespace: default
  uid: 118714cc-4f95-09de-4e87-460ad16bc161
revision: 1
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
  name: w
  namespace: default
  uid: 27f6a3e9-1ae4-e088-5e8c-8a710f5efec6
spec:
  size: 3
