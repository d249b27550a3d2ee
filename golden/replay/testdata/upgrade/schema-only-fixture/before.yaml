# A replace drops a default that the skipped webhook would have put back.
objects:
- metadata:
    uid: 0a
    managedFields:
    - {manager: kubectl, operation: Update, apiVersion: example.com/v1, fieldsType: FieldsV1,
       fieldsV1: {"f:spec": {".": {}, "f:network": {".": {}, "f:dns": {}}}}}
  spec: {network: {dns: true, publish: true}}
