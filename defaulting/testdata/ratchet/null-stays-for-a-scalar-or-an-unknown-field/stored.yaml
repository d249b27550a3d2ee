apiVersion: example.com/v1
kind: Widget
metadata:
  managedFields:
  - {manager: user, operation: Update, apiVersion: example.com/v1, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:tier": {}}}}
spec: {tier: gold, fresh: {a: 1}}
