apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: acme-binding
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: acme-manager}
subjects: [{kind: ServiceAccount, name: operator, namespace: acme}]
