apiVersion: example.com/v1
kind: Widget
metadata:
  annotations:
    defaulted.kubeskew.github.io/paths: '1:a2939198:{"apiVersion":"example.com/v1","f:spec":{"f:tolerations":{"atomic":true,"i:1":{"f:operator":"+4011de23"}}}}'
  managedFields:
  - {manager: user, operation: Update, apiVersion: example.com/v1, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:tolerations": {}}}}
spec: {tolerations: [{key: a, operator: Exists}, {key: b, operator: Exists}]}
