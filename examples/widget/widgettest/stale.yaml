# Left over from the release that had only v1alpha1. Equivalent is the default.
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
        path: /mutate-example-com-v1alpha1-widget
    rules:
      - apiGroups: [example.com]
        apiVersions: [v1alpha1]
        resources: [widgets]
        operations: [CREATE, UPDATE]
