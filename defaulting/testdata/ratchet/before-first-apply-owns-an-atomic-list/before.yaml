apiVersion: example.com/v1
kind: Widget
spec: {items: [{name: a}]}
