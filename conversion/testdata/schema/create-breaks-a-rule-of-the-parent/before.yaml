apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {size: 2, spare: 2}
