apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: a, zone: west, token: A}, {host: b, zone: east, token: B}, {host: a, zone: east, path: /x, token: C}]}
