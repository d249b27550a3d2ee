apiVersion: example.com/v1
kind: Widget
metadata:
  managedFields:
  - manager: kubectl
    fieldsV1: {f:spec: {f:args: {}}}
spec: {args: [-a, -b]}
