# It has all that it had, where it stood.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: a, path: /x}, {host: a}]}
