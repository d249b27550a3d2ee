# Only the outermost lost field is named, inside lists and open objects too.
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
                ports: {type: array, items: {type: object, properties: {name: {type: string}}}}
                extra: {type: object}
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
                ports: {type: array, items: {type: object, properties: {name: {type: string}, tls: {type: object, properties: {cert: {type: string}}}}}}
                extra: {type: object, x-kubernetes-preserve-unknown-fields: true}
