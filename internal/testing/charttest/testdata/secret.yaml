apiVersion: v1
kind: Secret
metadata:
  name: certificates
stringData: {key: hunter2}
