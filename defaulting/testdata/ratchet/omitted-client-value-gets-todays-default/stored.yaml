apiVersion: example.com/v1
kind: Widget
metadata:
  managedFields:
  - manager: kubectl
    fieldsV1: {f:spec: {f:size: {}, f:tier: {}}}
spec: {size: 1, tier: silver}
