apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
  managedFields:
  - manager: kubectl
    apiVersion: example.com/v1
    fieldsV1: {f:spec: {.: {}, f:ports: {'k:{"num":1}': {.: {}, f:num: {}, f:host: {}}, 'k:{"num":2}': {f:num: {}}}}}
spec: {endpoints: [{port: 1, host: mine}, {port: 2, host: old-default}]}
