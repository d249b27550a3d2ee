# A typed client's spelling does not make an item another.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {rules: [{match: 1m30s}, {match: 250m}]}
