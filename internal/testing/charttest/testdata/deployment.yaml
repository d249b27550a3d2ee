apiVersion: apps/v1
kind: Deployment
metadata:
  name: manager
  labels: {helm.sh/chart: acme-1.0.0}
spec:
  selector:
    matchLabels: {app: manager}
  template:
    metadata:
      labels: {app: manager, tier: control}
      annotations: {checks: password=hunter2}
    spec:
      serviceAccountName: operator
      containers:
        - name: manager
          image: example.com/operator:1
          args: [--token=hunter2]
          env: [{name: PASSWORD, value: hunter2}]
          readinessProbe: {exec: {command: [ping, hunter2]}}
          ports: [{name: webhook, containerPort: 9443}]
      volumes: [{name: certificates, secret: {secretName: certificates}}]
