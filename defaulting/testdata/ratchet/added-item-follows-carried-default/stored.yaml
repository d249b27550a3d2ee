apiVersion: example.com/v1
kind: Widget
metadata:
  managedFields:
  - manager: kubectl
    operation: Update
    apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1: {f:spec: {f:items: {'k:{"name":"app"}': {.: {}, f:name: {}}}}}
spec: {version: "1", items: [{name: app, image: "app:1"}]}
