# v2 is the hub. v1 is older and holds less, and v3 is newer. Only v1 and v3
# have spec.legacy.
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
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              size: &integer {type: integer}
              legacy: &string {type: string}
              limit: *string
              seconds: *integer
              enabled: &boolean {type: boolean}
              tuning: {type: object, properties: {level: *integer}}
              ports:
                type: array
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [num]
                items: {type: object, properties: {num: *integer, host: *string}}
              rules:
                type: array
                items:
                  type: object
                  properties:
                    match: *string
                    action: *string
                    steps: {type: array, items: {type: object, properties: {name: *string}}}
              zones: {type: object, additionalProperties: {type: object, properties: {count: *integer}}}
          status:
            type: object
            properties:
              nodes: {type: array, items: {type: object, properties: {name: *string}}}
  - name: v2
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties: &v2
              size: *integer
              tier: {type: string, enum: [gold, silver]}
              blob: *string
              resources: {type: object, properties: {cpu: *string, memory: *string}}
              timeout: *string
              mode: *string
              tuning: {type: object, properties: {level: *integer, burst: *integer}}
              endpoints:
                type: array
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [port]
                items: {type: object, properties: {port: *integer, host: *string, tls: *boolean}}
              rules:
                type: array
                items:
                  type: object
                  properties:
                    match: *string
                    action: *string
                    weight: *integer
                    steps: {type: array, items: {type: object, properties: {name: *string, retries: *integer}}}
              zones: {type: object, additionalProperties: {type: object, properties: {count: *integer, spot: *boolean}}}
              hosts: {type: array, items: *string}
              config: {type: object, x-kubernetes-preserve-unknown-fields: true}
          status: &status
            type: object
            properties:
              phase: *string
              nodes: {type: array, items: {type: object, properties: {name: *string, ready: *boolean}}}
  - name: v3
    served: true
    storage: false
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              <<: *v2
              legacy: *string
              shards: *integer
          status: *status
