# A list without keys. Only v2 has token, and each version has a default that
# the other lacks.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: gadgets.example.com}
spec:
  group: example.com
  names: {kind: Gadget, plural: gadgets}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: false
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              backends:
                type: array
                items:
                  type: object
                  properties:
                    <<: &both {name: &string {type: string}, host: *string, path: *string, zone: *string, tls: {type: boolean}}
                    num: {type: integer, default: 80}
                    scheme: *string
  - name: v2
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              backends:
                type: array
                items:
                  type: object
                  properties:
                    <<: *both
                    port: {type: integer}
                    scheme: {type: string, default: http}
                    kind: *string
                    token: *string
