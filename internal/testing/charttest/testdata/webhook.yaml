apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: acme-validator
webhooks:
  - name: validate.acme.example.com
    sideEffects: None
    admissionReviewVersions: [v1]
    clientConfig: {service: {namespace: acme, name: webhooks, path: /validate}}
    rules: [{apiGroups: [acme.example.com], apiVersions: [v1], resources: [sprockets], operations: [CREATE]}]
