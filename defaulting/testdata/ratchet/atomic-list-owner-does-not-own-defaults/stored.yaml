apiVersion: example.com/v1
kind: Widget
metadata:
  managedFields:
  - manager: kubectl
    fieldsV1: {f:spec: {f:rules: {}}}
spec: {rules: [{name: first, action: a}]}
