# The likest item is the edited one.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {rules: [{match: bb, action: w}, {match: c, action: z}]}
