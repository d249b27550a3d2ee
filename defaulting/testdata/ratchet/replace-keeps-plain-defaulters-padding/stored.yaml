apiVersion: example.com/v1
kind: Widget
metadata:
  managedFields:
  - manager: kubectl
    fieldsV1: {f:spec: {f:cpu: {}, f:items: {'k:{"name":"app"}': {.: {}, f:name: {}}}}}
spec: {cpu: 500m, tier: gold, token: "", extra: {}, items: [{name: app, resources: {}}]}
