apiVersion: example.com/v1
kind: Widget
metadata:
  managedFields:
  - manager: kubectl
    fieldsV1: {f:spec: {f:rules: {}}}
spec: {rules: [{name: rule0, action: a}, {name: rule1, action: b, after: 90s}]}
