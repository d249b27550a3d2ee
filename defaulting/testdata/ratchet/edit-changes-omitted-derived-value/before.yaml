apiVersion: example.com/v1
kind: Widget
spec: {version: "2"}
