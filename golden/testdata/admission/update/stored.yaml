apiVersion: example.com/v1
kind: Policy
metadata: {name: update, namespace: team}
spec: {size: 1}
