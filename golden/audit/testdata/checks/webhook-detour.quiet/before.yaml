# None of these takes a v4 write through v1alpha1 and patches it.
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
  - name: both.example.com
    rules: [{apiGroups: [example.com], apiVersions: [v1alpha1, v4], resources: [widgets], operations: [CREATE, UPDATE]}]
    clientConfig: {service: {namespace: system, name: widgets, path: /both}}
    admissionReviewVersions: [v1]
    sideEffects: None
  - name: any.example.com
    rules: [{apiGroups: [example.com], apiVersions: ["*"], resources: [widgets], operations: [CREATE, UPDATE]}]
    clientConfig: {service: {namespace: system, name: widgets, path: /any}}
    admissionReviewVersions: [v1]
    sideEffects: None
  - name: exact.example.com
    matchPolicy: Exact
    rules: [{apiGroups: [example.com], apiVersions: [v1alpha1], resources: [widgets], operations: [CREATE, UPDATE]}]
    clientConfig: {service: {namespace: system, name: widgets, path: /exact}}
    admissionReviewVersions: [v1]
    sideEffects: None
  - name: delete.example.com
    rules: [{apiGroups: [example.com], apiVersions: [v1alpha1], resources: [widgets], operations: [DELETE]}]
    clientConfig: {service: {namespace: system, name: widgets, path: /delete}}
    admissionReviewVersions: [v1]
    sideEffects: None
  - name: gadgets.example.com
    rules: [{apiGroups: [example.com], apiVersions: [v1alpha1], resources: [gadgets], operations: [CREATE, UPDATE]}]
    clientConfig: {service: {namespace: system, name: widgets, path: /gadgets}}
    admissionReviewVersions: [v1]
    sideEffects: None
  - name: group.example.com
    rules: [{apiGroups: [example.org], apiVersions: [v1alpha1], resources: [widgets], operations: [CREATE, UPDATE]}]
    clientConfig: {service: {namespace: system, name: widgets, path: /group}}
    admissionReviewVersions: [v1]
    sideEffects: None
  - name: scope.example.com
    rules: [{apiGroups: [example.com], apiVersions: [v1alpha1], resources: [widgets], operations: [CREATE, UPDATE], scope: Cluster}]
    clientConfig: {service: {namespace: system, name: widgets, path: /scope}}
    admissionReviewVersions: [v1]
    sideEffects: None
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: widgets}
  webhooks:
  - name: validate.example.com
    rules: [{apiGroups: [example.com], apiVersions: [v4], resources: [widgets], operations: [CREATE, UPDATE]}]
    clientConfig: {service: {namespace: system, name: widgets, path: /validate}}
    admissionReviewVersions: [v1]
    sideEffects: None
