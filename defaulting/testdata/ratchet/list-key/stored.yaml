apiVersion: example.com/v1
kind: Widget
spec: {ports: [{port: 80, host: a}]}
