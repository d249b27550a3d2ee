apiVersion: example.com/v1
kind: Widget
metadata:
  managedFields:
  - manager: kubectl
    operation: Update
    apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1: {f:spec: {f:items: {'k:{"name":"app"}': {.: {}, f:name: {}}, 'k:{"name":"b"}': {f:pull: {}}}}}
spec: {items: [{name: app, pull: Never}, {name: b, pull: Never}]}
