# No blank was sent, so the stored list is what the client set.
apiVersion: example.com/v1
kind: Widget
metadata:
  name: w
spec: {}
