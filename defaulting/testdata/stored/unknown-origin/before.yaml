# A value in doubt is carried with a warning.
apiVersion: example.com/v1
kind: Widget
spec: {items: [{name: a}, {name: b}]}
