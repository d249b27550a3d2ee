apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
  managedFields:
  - {manager: user, apiVersion: example.com/v1, fieldsV1: {"f:spec": {"f:host": {}}}}
spec: {image: {repository: a, tag: "1"}}
