apiVersion: example.com/v1
kind: Widget
metadata: {labels: {a: b}}
