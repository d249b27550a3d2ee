# The checksum does not fit, so the record counts as absent.
apiVersion: example.com/v1
kind: Widget
spec: {items: [{name: a}, {name: b}]}
