apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {size: 3, spare: 2}
