# The last item shares nothing with the one that it replaces, so it gets nothing of it.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {rules: [{match: c, action: z}, {match: a, action: x}, {match: q, action: q}]}
