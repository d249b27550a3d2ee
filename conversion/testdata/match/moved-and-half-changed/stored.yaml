apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: a, path: /x, token: A}, {host: b, token: B}]}
