carried:
- spec.cpu
- spec.extra
- spec.items[0].resources
- spec.tier
- spec.token
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata:
    managedFields:
    - apiVersion: example.com/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:cpu: {}
          f:items:
            k:{"name":"app"}:
              .: {}
              f:name: {}
      manager: kubectl
      operation: Update
  spec:
    cpu: 500m
    extra: {}
    items:
    - name: app
      resources: {}
    tier: gold
    token: ""
