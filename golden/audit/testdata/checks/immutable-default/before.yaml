# A v2 request gains the default, and the object stored in v1 does not.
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
                  x-kubernetes-validations: [{rule: self == oldSelf}]
                  properties: {publish: {type: boolean}}
    - name: v2
      served: true
      storage: false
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
                  properties: {publish: {type: boolean, default: true}}
