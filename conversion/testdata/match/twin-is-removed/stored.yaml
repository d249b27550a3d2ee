apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: a, token: A}, {host: b, token: B}, {host: a, token: C}]}
