apiVersion: example.com/v1
kind: Widget
spec: {tls: true, items: [{name: a}]}
