apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: a, token: A}, {host: a, token: B}]}
