apiVersion: example.com/v1
kind: Widget
spec: {storage: {kind: any, legacy: {}}}
