apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: toys.toys.example.com}
spec:
  group: toys.example.com
  scope: Namespaced
  names: {kind: Toy, plural: toys}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec: {type: object, properties: {replicas: {type: integer}, password: {type: string}}}
---
apiVersion: v1
kind: Namespace
metadata: {name: toys}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: operator, namespace: toys}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: toys}
rules:
- {apiGroups: [toys.example.com], resources: [toys], verbs: [get, list]}
- {apiGroups: [apps], resources: [deployments], verbs: [get, create, patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: toys}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: toys}
subjects: [{kind: ServiceAccount, name: operator, namespace: toys}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: operator, namespace: toys}
spec:
  replicas: 2
  selector: {matchLabels: {app: operator}}
  template:
    metadata: {labels: {app: operator}}
    spec:
      serviceAccountName: operator
      initContainers:
      - {name: first, image: IMAGE, command: [bash, -c, "echo >/shared/initialized"], volumeMounts: [{name: shared, mountPath: /shared}]}
      - {name: sidecar, image: IMAGE, command: [sleep, infinity], restartPolicy: Always}
      containers:
      - name: operator
        image: IMAGE
        command: [bash, /operator.sh]
        env: [VARIABLES]
        readinessProbe: {exec: {command: [bash, -c, "[ -f /shared/initialized ]"]}}
        securityContext: {privileged: true}
        volumeMounts: [{name: shared, mountPath: /shared}, {name: host, mountPath: /host}]
      volumes: [{name: shared, emptyDir: {}}, {name: host, hostPath: {path: /}}]
