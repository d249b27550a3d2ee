# A map's key is something that the client sees.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {size: 1, zones: {b: {}}}
