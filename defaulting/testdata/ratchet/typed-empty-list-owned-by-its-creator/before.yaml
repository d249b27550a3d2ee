# A typed client owns the [] that it sent on create, and sends again.
apiVersion: example.com/v1
kind: Widget
metadata:
  name: w
spec: {args: []}
