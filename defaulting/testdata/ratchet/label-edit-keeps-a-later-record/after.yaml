object:
  apiVersion: example.com/v1
  kind: Widget
  metadata:
    annotations:
      defaulted.kubeskew.github.io/paths: 2:later
    creationTimestamp: "2020-01-01T00:00:00Z"
    labels:
      a: b
    managedFields:
    - apiVersion: example.com/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:items: {}
      manager: user
      operation: Update
  spec:
    items:
    - name: a
      pull: Never
