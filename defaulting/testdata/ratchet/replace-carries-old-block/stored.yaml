apiVersion: example.com/v1
kind: Widget
metadata:
  managedFields:
  - manager: kubectl
    fieldsV1: {f:spec: {f:size: {}}}
spec: {size: 1, network: {dns: true}}
