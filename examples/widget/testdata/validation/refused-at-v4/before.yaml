apiVersion: example.com/v4
kind: Widget
metadata:
  name: shop
spec:
  replicas: -1
