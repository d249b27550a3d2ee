# A release, and an object that it has stored.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: websites.example.com
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Website, plural: websites}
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
              image: {type: string}
              host: {type: string}
---
apiVersion: example.com/v1
kind: Website
metadata: {name: shop, namespace: default}
spec: {image: "example.com/shop:1.0", host: shop.example.com}
