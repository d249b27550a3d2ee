# The rules move into a role that is aggregated.
plain: true
to:
  - {file: role, replace: [acme-manager, "acme-core\n  labels: {part-of: acme}"]}
  - file: sum
    text: |
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: {name: acme-manager}
      aggregationRule: {clusterRoleSelectors: [{matchLabels: {part-of: acme}}]}
