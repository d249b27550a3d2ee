---
# Source: widgets/templates/off.yaml
---
# Source: widgets/templates/service.yaml
apiVersion: v1
kind: Service
metadata: {name: widgets}
---
# Source: widgets/templates/widgets.yaml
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
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              size: {type: integer}
---
