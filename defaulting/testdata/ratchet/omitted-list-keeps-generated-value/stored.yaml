apiVersion: example.com/v1
kind: Widget
metadata:
  name: w
  managedFields:
  - {manager: user, operation: Update, apiVersion: example.com/v1, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:items": {}}}}
spec: {items: [{name: a}, {name: agent, image: secret, pull: Always}]}
