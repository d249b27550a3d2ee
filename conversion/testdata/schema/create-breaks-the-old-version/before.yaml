apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {legacy: too long}
