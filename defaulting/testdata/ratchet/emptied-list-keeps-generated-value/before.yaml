# The client's item goes. The list gets today's default, with the value that was generated for it.
apiVersion: example.com/v1
kind: Widget
metadata:
  name: w
spec: {items: []}
