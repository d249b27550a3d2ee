apiVersion: example.com/v1
kind: Widget
spec: {size: 1, every: 90s, items: [{name: a, readOnly: false}]}
