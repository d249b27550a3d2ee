apiVersion: example.com/v1
kind: Widget
spec: {size: 2, every: 1m30s, token: "", extra: {}, items: [{name: a, resources: {}}]}
