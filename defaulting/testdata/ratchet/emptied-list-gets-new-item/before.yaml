# The client's item is not taken for the injected one.
apiVersion: example.com/v1
kind: Widget
metadata:
  name: w
spec: {items: []}
