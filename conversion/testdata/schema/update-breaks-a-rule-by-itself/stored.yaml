apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {size: 1, path: /data/a}
