apiVersion: example.com/v1
kind: Widget
metadata: {annotations: {example.com/by: you}}
