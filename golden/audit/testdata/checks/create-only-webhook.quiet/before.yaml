# One handler gets both operations, a validator sets nothing, and gadgets have no immutable field.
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
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: gadgets.example.com}
  spec:
    group: example.com
    names: {kind: Gadget, plural: gadgets}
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
                size: {type: integer, x-kubernetes-validations: [{rule: self >= oldSelf}]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: widgets}
  webhooks:
  - name: default.example.com
    rules: [{apiGroups: [example.com], apiVersions: [v1], resources: [widgets], operations: [CREATE]}]
    clientConfig: {service: {namespace: system, name: widgets, path: /default}}
    admissionReviewVersions: [v1]
    sideEffects: None
  - name: again.example.com
    rules: [{apiGroups: [example.com], apiVersions: [v1], resources: [widgets], operations: [UPDATE]}]
    clientConfig: {service: {namespace: system, name: widgets, path: /default}}
    admissionReviewVersions: [v1]
    sideEffects: None
  - name: gadgets.example.com
    rules: [{apiGroups: [example.com], apiVersions: [v1], resources: [gadgets], operations: [CREATE]}]
    clientConfig: {service: {namespace: system, name: widgets, path: /gadgets}}
    admissionReviewVersions: [v1]
    sideEffects: None
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: widgets}
  webhooks:
  - name: validate.example.com
    rules: [{apiGroups: [example.com], apiVersions: [v1], resources: [widgets], operations: [CREATE]}]
    clientConfig: {service: {namespace: system, name: widgets, path: /validate}}
    admissionReviewVersions: [v1]
    sideEffects: None
