apiVersion: example.com/v1
kind: Widget
metadata:
  managedFields:
  - manager: kubectl
    operation: Update
    apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1: {f:spec: {f:storage: {.: {}, f:kind: {}}}}
spec: {storage: {kind: disk, disk: {}}}
