apiVersion: example.com/v1
kind: Widget
spec: {size: 1}
