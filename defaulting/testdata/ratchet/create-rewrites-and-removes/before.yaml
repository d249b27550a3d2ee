apiVersion: example.com/v1
kind: Widget
spec: {tier: GOLD, items: [{name: debug}, {name: a}], args: [b, a]}
