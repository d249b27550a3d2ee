apiVersion: example.com/v1
kind: Widget
metadata:
  name: w
  managedFields:
  - {manager: user, operation: Update, apiVersion: example.com/v1, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:args": {}}}}
spec: {args: [secret]}
