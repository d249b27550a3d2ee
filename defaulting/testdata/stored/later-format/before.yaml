# A release that was rolled back to does not guess at a later format.
apiVersion: example.com/v1
kind: Widget
spec: {items: [{name: a}, {name: b}]}
