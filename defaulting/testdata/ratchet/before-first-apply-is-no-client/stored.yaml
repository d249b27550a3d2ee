apiVersion: example.com/v1
kind: Widget
metadata:
  managedFields:
  - manager: before-first-apply
    fieldsV1: {f:spec: {f:size: {}, f:tier: {}}}
spec: {size: 1, tier: bronze}
