apiVersion: example.com/v1
kind: Widget
spec: {size: 2, tier: GOLD, items: [{name: debug}, {name: a}], args: [b, a]}
