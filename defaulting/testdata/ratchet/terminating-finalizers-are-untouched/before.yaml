apiVersion: example.com/v1
kind: Widget
metadata: {name: w}
spec: {network: {dns: true}}
