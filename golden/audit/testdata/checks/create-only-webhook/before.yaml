# A replace from the manifest drops what the webhook put in network.
to:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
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
                network:
                  type: object
                  x-kubernetes-validations: [{rule: self == oldSelf}]
                  properties: {publish: {type: boolean}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: widgets}
  webhooks:
  - name: default.example.com
    rules: [{apiGroups: [example.com], apiVersions: [v1], resources: [widgets], operations: [CREATE]}]
    clientConfig: {service: {namespace: system, name: widgets, path: /default}}
    admissionReviewVersions: [v1]
    sideEffects: None
