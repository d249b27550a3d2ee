apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {template: {apiVersion: v1}}
