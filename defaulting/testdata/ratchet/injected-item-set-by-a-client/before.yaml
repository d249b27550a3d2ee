# The client wrote the item itself, so it gets today's.
apiVersion: example.com/v1
kind: Widget
metadata:
  name: w
spec: {items: [{name: a}]}
