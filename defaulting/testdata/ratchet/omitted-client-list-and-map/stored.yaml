apiVersion: example.com/v1
kind: Widget
metadata:
  managedFields:
  - manager: kubectl
    operation: Update
    apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1: {f:spec: {f:size: {}, f:args: {}, f:selector: {}}}
spec: {size: 1, args: [-mine], selector: {zone: a}}
