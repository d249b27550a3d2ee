apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: a, token: A}, {host: a, port: 80, token: B}, {host: b, token: C}]}
