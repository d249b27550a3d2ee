# a's value is a default. b's has no entry, so it is the client's.
apiVersion: example.com/v1
kind: Widget
spec: {items: [{name: a}, {name: b}]}
