# The same from a fixture, whose manifest is what its managedFields own. The old
# webhook cannot be run, so the replace may always have been refused.
objects:
- metadata:
    uid: 0a
    managedFields:
    - {manager: kubectl, operation: Update, apiVersion: example.com/v1, fieldsType: FieldsV1,
       fieldsV1: {"f:spec": {".": {}, "f:network": {".": {}, "f:dns": {}}}}}
  spec: {network: {dns: true, publish: true}}
