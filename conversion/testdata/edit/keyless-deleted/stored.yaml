apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {rules: [{match: a, action: x, weight: 1}, {match: b, action: w, weight: 2}, {match: c, action: z}]}
