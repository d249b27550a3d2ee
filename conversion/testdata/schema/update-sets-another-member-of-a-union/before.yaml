apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {source: {git: b}}
