apiVersion: example.com/v1
kind: Widget
metadata:
  name: w
  managedFields:
  - {manager: user, fieldsV1: {"f:spec": {"f:args": {}}}}
spec: {args: [secret]}
