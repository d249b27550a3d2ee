apiVersion: example.com/v1
kind: Widget
spec: {tier: null, fresh: null}
