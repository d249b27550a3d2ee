apiVersion: example.com/v1
kind: Widget
metadata:
  managedFields:
  - manager: kubectl
    fieldsV1: {f:spec: {f:items: {'k:{"name":"app"}': {.: {}, f:name: {}}}}}
spec: {items: [{name: app}, {name: envoy}]}
