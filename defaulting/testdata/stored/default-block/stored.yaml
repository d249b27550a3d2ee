apiVersion: example.com/v1
kind: Widget
metadata:
  annotations:
    defaulted.kubeskew.github.io/paths: '1:f3795285:{"apiVersion":"example.com/v1","f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:security":{".":"+"}},"k:{\"name\":\"b\"}":{"f:security":{".":"+","f:runAsUser":"-"}}}}}'
  managedFields:
  - {manager: user, operation: Update, apiVersion: example.com/v1, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:items": {}}}}
spec: {items: [{name: a, security: {runAsUser: 1}}, {name: b, security: {runAsUser: 1}}]}
