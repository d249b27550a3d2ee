apiVersion: example.com/v1
kind: Widget
metadata:
  managedFields:
  - manager: kubectl
    fieldsV1: {f:spec: {}}
  name: w
  finalizers: [other.io/f]
