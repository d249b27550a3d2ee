apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: widget
webhooks:
  - name: mwidget.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: widget-webhook-service
        namespace: widget-system
        path: /mutate-example-com-v4-widget
    rules:
      - apiGroups: [example.com]
        apiVersions: [v1alpha1, v4]
        resources: [widgets]
        operations: [CREATE, UPDATE]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: widget
webhooks:
  - name: vwidget.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: widget-webhook-service
        namespace: widget-system
        path: /validate-example-com-v4-widget
    rules:
      - apiGroups: [example.com]
        apiVersions: [v1alpha1, v4]
        resources: [widgets, widgets/status]
        operations: [CREATE, UPDATE]
