apiVersion: example.com/v1
kind: Widget
spec: {tier: SILVER, args: [c, b, a]}
