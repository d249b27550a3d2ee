apiVersion: example.com/v1
kind: Widget
metadata:
  managedFields:
  - manager: kubectl
    fieldsV1: {f:spec: {f:version: {}, f:items: {'k:{"name":"app"}': {.: {}, f:name: {}}}}}
spec: {version: "1", items: [{name: proxy, image: "proxy:1"}, {name: app}]}
