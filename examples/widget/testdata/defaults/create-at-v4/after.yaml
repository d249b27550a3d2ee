apiVersion: example.com/v4
kind: Widget
metadata:
  name: shop
spec:
  cpu: "0.5"
  replicas: 1
  strategy: Rolling
