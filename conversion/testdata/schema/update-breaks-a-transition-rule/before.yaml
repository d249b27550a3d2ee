apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {size: 2}
