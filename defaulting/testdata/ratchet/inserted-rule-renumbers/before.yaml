apiVersion: example.com/v1
kind: Widget
spec: {rules: [{action: c}, {action: a}]}
