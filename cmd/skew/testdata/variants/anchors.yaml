apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
spec:
  group: example.com
  names: {kind: Widget, plural: widgets}
  scope: Namespaced
  versions:
  - name: v1
    served: &on True
    storage: *on
    schema:
      openAPIV3Schema:
        <<: &object {type: object}
        properties:
          spec:
            <<: *object
            properties:
              size: {type: integer}
