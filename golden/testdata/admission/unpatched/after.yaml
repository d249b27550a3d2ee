apiVersion: example.com/v1
kind: Policy
metadata:
  name: unpatched
  namespace: team
spec:
  size: 9007199254740993
