apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: a, zone: east, token: A}, {host: b, zone: east, token: B}]}
