# The v1alpha1 webhook stayed registered, and matchPolicy defaults to Equivalent.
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
    - name: v1alpha1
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
    - name: v4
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
                tls: {type: boolean}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: widgets}
  webhooks:
  - name: old.example.com
    rules: [{apiGroups: [example.com], apiVersions: [v1alpha1], resources: [widgets], operations: [CREATE, UPDATE]}]
    clientConfig: {service: {namespace: system, name: widgets, path: /old}}
    admissionReviewVersions: [v1]
    sideEffects: None
  - name: default.example.com
    rules: [{apiGroups: [example.com], apiVersions: [v4], resources: [widgets], operations: [CREATE, UPDATE]}]
    clientConfig: {service: {namespace: system, name: widgets, path: /default}}
    admissionReviewVersions: [v1]
    sideEffects: None
