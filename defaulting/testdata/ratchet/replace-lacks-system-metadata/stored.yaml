apiVersion: example.com/v1
kind: Widget
metadata: {name: w, creationTimestamp: "2020-01-01T00:00:00Z"}
spec: {size: 1}
