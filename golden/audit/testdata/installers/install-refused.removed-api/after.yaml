finding:
- 'PodDisruptionBudget acme/manager: apiVersion: Kubernetes 1.25 has removed policy/v1beta1 PodDisruptionBudget. Remedy: ForRemovedAPI. [install-refused]'
