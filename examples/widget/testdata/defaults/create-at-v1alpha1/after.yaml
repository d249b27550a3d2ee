apiVersion: example.com/v1alpha1
kind: Widget
metadata:
  annotations:
    kept.kubeskew.github.io/strategy-03c5c28608892f03: 1:aa946247:{"from":"v4","path":["spec","strategy"],"value":"Rolling"}
  name: shop
spec:
  cpu: "0.5"
  size: 1
