# The versions agree inside the block, size is mutable, and the rule on class lets it be set.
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
                  properties: {publish: {type: boolean, default: true}}
                class: {type: string, x-kubernetes-validations: [{rule: self == oldSelf}]}
                size: {type: integer}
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
                class: {type: string, x-kubernetes-validations: [{rule: self == oldSelf}], default: a}
                size: {type: integer, default: 1}
