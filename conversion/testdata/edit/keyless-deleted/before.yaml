# A neighbour inherits nothing.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {rules: [{match: a, action: x}, {match: c, action: z}]}
