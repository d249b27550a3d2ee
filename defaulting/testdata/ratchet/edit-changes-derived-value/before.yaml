apiVersion: example.com/v1
kind: Widget
spec: {version: "2", image: "app:1"}
