apiVersion: example.com/v1
kind: Widget
spec: {Tier: silver}
