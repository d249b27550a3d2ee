# Position decides among what is left.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {rules: [{match: c, action: z}, {match: a, action: x}, {match: q, action: q}]}
