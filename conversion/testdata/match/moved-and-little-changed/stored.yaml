apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: a, path: /x, zone: east, port: 81, token: A}, {host: b, token: B}]}
