# The rest of the list is as it was stored.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {rules: [{match: a, action: "1"}, {match: new, action: "2"}]}
