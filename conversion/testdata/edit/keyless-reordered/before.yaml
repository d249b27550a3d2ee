# Keyless items are told apart by content.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {rules: [{match: c, action: z}, {match: b, action: w}, {match: a, action: x}]}
