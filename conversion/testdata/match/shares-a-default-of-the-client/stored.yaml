apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: a, port: 80, token: A}]}
