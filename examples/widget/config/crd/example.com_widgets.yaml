apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
spec:
  group: example.com
  names:
    kind: Widget
    listKind: WidgetList
    plural: widgets
    singular: widget
  scope: Namespaced
  conversion:
    strategy: Webhook
    webhook:
      conversionReviewVersions: [v1]
      clientConfig:
        service:
          name: widget-webhook-service
          namespace: widget-system
          path: /convert
  versions:
    - name: v1alpha1
      served: true
      storage: false
      subresources:
        status: {}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              type: object
              properties:
                size: {type: integer, format: int32}
                cpu:
                  anyOf: [{type: integer}, {type: string}]
                  pattern: '^[0-9]+(\.[0-9]+)?m?$'
                  x-kubernetes-int-or-string: true
                network:
                  type: object
                  properties:
                    host: {type: string}
                ports:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items:
                    type: object
                    required: [name]
                    properties:
                      name: {type: string}
                      port: {type: integer, format: int32}
                routes:
                  type: array
                  items:
                    type: object
                    properties:
                      path: {type: string}
                      backend: {type: string}
            status:
              type: object
              properties:
                phase: {type: string}
    - name: v4
      served: true
      storage: true
      subresources:
        status: {}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              type: object
              properties:
                replicas: {type: integer, format: int32}
                cpu:
                  anyOf: [{type: integer}, {type: string}]
                  pattern: '^[0-9]+(\.[0-9]+)?m?$'
                  x-kubernetes-int-or-string: true
                config: {type: string}
                strategy: {type: string}
                network:
                  type: object
                  properties:
                    host: {type: string}
                    timeoutSeconds: {type: integer, format: int32}
                ports:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items:
                    type: object
                    required: [name]
                    properties:
                      name: {type: string}
                      port: {type: integer, format: int32}
                      tls: {type: boolean}
                routes:
                  type: array
                  items:
                    type: object
                    properties:
                      path: {type: string}
                      backend: {type: string}
                      retries: {type: integer, format: int32}
            status:
              type: object
              properties:
                phase: {type: string}
                readyReplicas: {type: integer, format: int32}
