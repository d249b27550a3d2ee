apiVersion: example.com/v1
kind: Widget
metadata:
  managedFields:
  - {manager: before-first-apply, operation: Update, apiVersion: example.com/v1, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:items": {}}}}
spec: {items: [{name: a, pull: Never}]}
