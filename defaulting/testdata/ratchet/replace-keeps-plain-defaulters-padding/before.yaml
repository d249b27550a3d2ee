apiVersion: example.com/v1
kind: Widget
spec: {cpu: "0.5", items: [{name: app}]}
