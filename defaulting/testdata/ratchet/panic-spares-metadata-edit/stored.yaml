apiVersion: example.com/v1
kind: Widget
metadata: {finalizers: [f]}
spec: {size: 1}
