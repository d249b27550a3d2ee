# A pod template needs both maps. Another template may have chosen its fields.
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
                template:
                  type: object
                  properties:
                    metadata: {type: object, properties: {labels: {type: object}}}
                    spec: {type: object, properties: {containers: {type: array, items: {type: object}}}}
                claim:
                  type: object
                  properties:
                    metadata: {type: object, properties: {name: {type: string}}}
                    spec: {type: object}
