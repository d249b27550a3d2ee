# That version calls the field policy, so the record says nothing here.
apiVersion: example.com/v1
kind: Widget
spec: {items: [{name: a}, {name: b}]}
