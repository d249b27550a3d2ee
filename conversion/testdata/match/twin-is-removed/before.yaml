# The one that is left follows b, as the second did.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: b}, {host: a}]}
