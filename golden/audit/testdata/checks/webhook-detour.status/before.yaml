# Only a webhook on the subresource can lose a status field.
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
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                size: {type: integer}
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
          properties:
            spec:
              type: object
              properties:
                size: {type: integer}
            status:
              type: object
              properties:
                phase: {type: string}
                ready: {type: boolean}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: widgets}
  webhooks:
  - name: default.example.com
    rules: [{apiGroups: [example.com], apiVersions: [v1], resources: [widgets], operations: [CREATE, UPDATE]}]
    clientConfig: {service: {namespace: system, name: widgets, path: /default}}
    admissionReviewVersions: [v1]
    sideEffects: None
  - name: status.example.com
    rules: [{apiGroups: [example.com], apiVersions: [v1], resources: [widgets/status], operations: [UPDATE]}]
    clientConfig: {service: {namespace: system, name: widgets, path: /status}}
    admissionReviewVersions: [v1]
    sideEffects: None
