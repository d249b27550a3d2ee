# The port is v1's default, under another name.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: c, num: 80}]}
