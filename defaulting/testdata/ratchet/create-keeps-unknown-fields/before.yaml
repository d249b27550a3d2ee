apiVersion: example.com/v1
kind: Widget
spec: {fresh: 2, items: [{name: a, fresh: 1}]}
