apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {timeout: 1500ms, mode: Auto}
