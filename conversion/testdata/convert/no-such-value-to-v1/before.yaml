# A value that the other version has no word for is kept.
apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {mode: Unset}
