apiVersion: v1
kind: ServiceAccount
metadata:
  name: operator
