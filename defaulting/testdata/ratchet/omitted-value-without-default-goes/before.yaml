apiVersion: example.com/v1
kind: Widget
spec: {tier: gold}
