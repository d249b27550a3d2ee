# Both levels move.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {rules: [{match: b}, {match: a, steps: [{name: t}, {name: s}]}]}
