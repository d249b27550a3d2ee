apiVersion: example.com/v1
kind: Widget
spec: {rules: [{name: "", action: b, after: 1m30s}, {action: a}]}
