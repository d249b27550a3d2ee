apiVersion: example.com/v1
kind: Widget
metadata:
  managedFields:
  - {manager: user, fieldsV1: {"f:spec": {"f:size": {}}}}
spec: {size: 1, tier: bronze}
