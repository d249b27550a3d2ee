apiVersion: example.com/v1
kind: Widget
spec: {network: {dns: true}}
