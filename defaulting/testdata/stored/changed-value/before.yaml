# The value is no longer the one that was recorded, so a client has set it.
apiVersion: example.com/v1
kind: Widget
spec: {items: [{name: a}, {name: b}]}
