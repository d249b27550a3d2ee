apiVersion: example.com/v1
kind: Widget
metadata:
  managedFields:
  - {manager: user, operation: Update, apiVersion: example.com/v1, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:size": {}, "f:items": {'k:{"name":"proxy"}': {}}}}}
spec: {size: 1, items: [{name: proxy, image: mine}]}
