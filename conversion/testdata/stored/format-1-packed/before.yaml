# The item on port 2 is expressible in v1, so its entry must restore nothing.
apiVersion: example.com/v1
kind: Gadget
metadata:
  name: g
  annotations:
    kept.kubeskew.github.io/packed: 1z:576f0948:lY69DoAgEIPfpTODOvIqhIHI+ZOgEDhcDO/uTepk4tam7ZeaE1OOGzSOAQrJ8QJtUBKNYnmlDKtwuFBJOnMMHk19bmj3Ka47F0gvxczQQxOGE9HdqCf6j+ubPAvldYxzpWYv
spec: {ports: [{num: 1}]}
