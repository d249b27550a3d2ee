---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: toys, annotations: {helm.sh/hook: pre-upgrade}}
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: operator
      containers:
      - {name: migrate, image: IMAGE, command: [kubectl, patch, deployment, ball, -n, default, -p, '{"spec":{"minReadySeconds":1}}']}
---
apiVersion: batch/v1
kind: Job
metadata: {name: notify, namespace: toys, annotations: {helm.sh/hook: post-upgrade}}
spec:
  template:
    spec: {restartPolicy: Never, containers: [{name: notify, image: IMAGE-missing}]}
