# So is a map that holds only keys.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {size: 1}
