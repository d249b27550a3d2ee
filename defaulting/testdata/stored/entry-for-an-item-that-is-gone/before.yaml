# A later webhook has removed c. In the record's own version the rest still holds.
apiVersion: example.com/v1
kind: Widget
spec: {items: [{name: a}, {name: b}]}
