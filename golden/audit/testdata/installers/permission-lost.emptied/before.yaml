# A role without rules is as good as none.
to:
  - file: role
    text: |
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata:
        name: acme-manager
