# The zone does not tell b from a.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: a, zone: east}, {host: c, zone: east}]}
