apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {hosts: [a, b, c]}
