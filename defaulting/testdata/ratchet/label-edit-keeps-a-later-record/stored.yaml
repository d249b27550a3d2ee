apiVersion: example.com/v1
kind: Widget
metadata:
  creationTimestamp: "2020-01-01T00:00:00Z"
  managedFields:
  - {manager: user, operation: Update, apiVersion: example.com/v1, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:items": {}}}}
  annotations: {defaulted.kubeskew.github.io/paths: "2:later"}
spec: {items: [{name: a, pull: Never}]}
