# Kubernetes 1.25 has removed this version.
to:
  - file: budget
    text: |
      apiVersion: policy/v1beta1
      kind: PodDisruptionBudget
      metadata: {name: manager}
      spec: {minAvailable: 1}
