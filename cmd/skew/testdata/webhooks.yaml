apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: widgets
webhooks:
- name: validate.example.com
  rules: [{apiGroups: [example.com], apiVersions: [v1], resources: [widgets], operations: [CREATE, UPDATE]}]
  clientConfig: {service: {namespace: system, name: widgets, path: /validate}}
  admissionReviewVersions: [v1]
  failurePolicy: Ignore
  sideEffects: None
