# An item without a key is named by its index.
apiVersion: example.com/v1
kind: Widget
spec: {tolerations: [{key: a}, {key: b}]}
