---
# Source: toy/templates/roles.yaml
apiVersion: v1
kind: ServiceAccount
metadata: {name: operator, namespace: system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: operator}
aggregationRule:
  clusterRoleSelectors: [{matchLabels: {part-of: "operator"}}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: operator-core
  labels: {part-of: operator}
rules:
  - {apiGroups: [example.com], resources: [apps, apps/status], verbs: [list, watch, get, update]}
  - {apiGroups: [apps], resources: [deployments, statefulsets], verbs: [list, watch, create, update]}
  - {apiGroups: [""], resources: [services], verbs: [list, watch, create, update, patch]}
  - {apiGroups: [rbac.authorization.k8s.io], resources: [roles, rolebindings], verbs: [list, watch, create, patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: operator}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: operator}
subjects: [{kind: ServiceAccount, name: operator, namespace: system}]
