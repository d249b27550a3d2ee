# v2 has rules for fields that v1 lacks, and stricter ones for size.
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
              size: {type: integer}
              legacy: {type: string, maxLength: 5}
              source: {type: object, properties: {git: {type: string}, http: {type: string}}}
          status:
            type: object
            properties:
              phase: {type: string}
  - name: v2
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        x-kubernetes-validations:
        - {rule: "self.metadata.name.size() > 0", message: it has no name}
        properties:
          spec:
            type: object
            x-kubernetes-validations:
            - {rule: "!has(self.spare) || self.spare < self.size", message: spare must be less than size}
            - {rule: "!has(self.spare) || self.size >= oldSelf.size - 2", message: with spares it shrinks by 2 at most}
            properties:
              size: {type: integer, maximum: 10, default: 1}
              spare: {type: integer}
              path:
                type: string
                x-kubernetes-validations: [{rule: "self.startsWith('/data/')", message: must be under /data}]
              tags: {type: array, x-kubernetes-list-type: set, items: {type: string}}
              template: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
              backup:
                type: object
                required: [bucket, region]
                properties:
                  bucket: {type: string}
                  region: {type: string, default: eu}
                  days: {type: integer}
              source:
                type: object
                x-kubernetes-validations:
                - {rule: "[has(self.git), has(self.http), has(self.s3), has(self.gcs)].exists_one(x, x)", message: set exactly one}
                properties: {git: {type: string}, http: {type: string}, s3: {type: string}, gcs: {type: string}}
          status:
            type: object
            properties:
              phase: {type: string}
              volumeID: {type: string}
