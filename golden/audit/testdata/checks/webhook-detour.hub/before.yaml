# A webhook on the newer version is the usual hub, and right if conversion is lossless.
to:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
  spec:
    group: example.com
    names: {kind: Widget, plural: widgets}
    scope: Namespaced
    conversion:
      strategy: Webhook
      webhook: {conversionReviewVersions: [v1], clientConfig: {service: {namespace: system, name: widgets, path: /convert}}}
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
                size: {type: integer}
                tls: {type: boolean}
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
                size: {type: integer}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: widgets}
  webhooks:
  - name: default.example.com
    rules: [{apiGroups: [example.com], apiVersions: [v2], resources: [widgets], operations: [CREATE, UPDATE]}]
    clientConfig: {service: {namespace: system, name: widgets, path: /default}}
    admissionReviewVersions: [v1]
    sideEffects: None
