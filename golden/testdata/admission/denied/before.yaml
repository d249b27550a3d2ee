apiVersion: example.com/v1
kind: Policy
metadata: {name: denied, namespace: team}
spec: {size: 9007199254740993}
