# A typed client has added resources: {} to the injected item. That is no reason to inject it anew.
apiVersion: example.com/v1
kind: Widget
metadata:
  name: w
spec: {items: [{name: a}]}
