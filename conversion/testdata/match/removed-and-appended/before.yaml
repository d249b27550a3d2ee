# c shares only a defaulted port with a.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: b, num: 81}, {host: c, num: 80}]}
