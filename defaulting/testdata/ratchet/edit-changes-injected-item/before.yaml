apiVersion: example.com/v1
kind: Widget
spec: {version: "3", items: [{name: app}]}
