apiVersion: example.com/v1
kind: Widget
spec: {version: "1", image: "app:1"}
