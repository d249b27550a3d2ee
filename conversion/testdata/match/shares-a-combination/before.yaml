# No one value is its own, but only the last item had both of these.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: a, zone: west}, {host: b, zone: east}, {host: a, zone: east, path: /y}]}
