apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: plans.example.com
spec:
  group: example.com
  names: {kind: Plan, listKind: PlanList, plural: plans, singular: plan}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                tier: {type: string}
                size: {type: integer}
                region: {type: string}
                account: {type: string}
            status:
              type: object
              properties:
                phase: {type: string}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: plan
webhooks:
  - name: vplan.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {name: plan-webhook, namespace: plan-system, path: /validate}
    rules:
      - apiGroups: [example.com]
        apiVersions: [v1]
        resources: [plans, plans/status]
        operations: [CREATE, UPDATE]
