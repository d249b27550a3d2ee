apiVersion: example.com/v1
kind: Widget
metadata: {name: w}
spec: {size: 2}
