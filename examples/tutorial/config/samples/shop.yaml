apiVersion: example.com/v1
kind: Website
metadata:
  name: shop
spec:
  image: example.com/shop:1.0
