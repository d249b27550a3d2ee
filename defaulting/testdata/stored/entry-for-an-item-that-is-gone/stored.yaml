apiVersion: example.com/v1
kind: Widget
metadata:
  annotations:
    defaulted.kubeskew.github.io/paths: '1:a478135b:{"apiVersion":"example.com/v1","f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+69efc8f1"},"k:{\"name\":\"c\"}":{"f:pull":"+69efc8f1"}}}}'
  managedFields:
  - {manager: user, operation: Update, apiVersion: example.com/v1, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:items": {}}}}
spec: {items: [{name: a, pull: Never}, {name: b, pull: Never}]}
