# One rule is only respelled, one is forgiven while size stays, and one is on a new field.
from:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
  spec:
    group: example.com
    names: {kind: Widget, plural: widgets}
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                network:
                  type: object
                  x-kubernetes-validations: [{rule: self == oldSelf}]
                  properties: {publish: {type: boolean}}
                size: {type: integer}
to:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
  spec:
    group: example.com
    names: {kind: Widget, plural: widgets}
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                network:
                  type: object
                  x-kubernetes-validations: [{rule: "(self==oldSelf)", message: Immutable.}]
                  properties: {publish: {type: boolean}}
                size: {type: integer, x-kubernetes-validations: [{rule: self < 9}]}
                class: {type: string, x-kubernetes-validations: [{rule: self == oldSelf}]}
