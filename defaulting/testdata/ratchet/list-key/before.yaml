apiVersion: example.com/v1
kind: Widget
spec: {ports: [{port: 81, host: a}]}
