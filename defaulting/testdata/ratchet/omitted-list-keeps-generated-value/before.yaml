# The client removes its last item, and with it the list.
apiVersion: example.com/v1
kind: Widget
metadata:
  name: w
spec: {}
