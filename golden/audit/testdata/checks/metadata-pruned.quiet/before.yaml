# Each of these keeps what its users write.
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
                    metadata: {type: object, properties: {labels: &map {type: object, additionalProperties: {type: string}}, annotations: *map}}
                    spec: {type: object, properties: {containers: {type: array, items: {type: object}}}}
                embedded:
                  type: object
                  x-kubernetes-embedded-resource: true
                  properties:
                    metadata: {type: object}
                open:
                  type: object
                  properties:
                    metadata: {type: object, x-kubernetes-preserve-unknown-fields: true}
                map:
                  type: object
                  properties:
                    metadata: {type: object, additionalProperties: {type: string}}
                text:
                  type: object
                  properties:
                    metadata: {type: string}
                book:
                  type: object
                  properties:
                    metadata: {type: object, properties: {author: {type: string}}}
