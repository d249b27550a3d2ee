# The scheme is v2's default.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: c, scheme: http}]}
