# The old object lacks the bad value, so the handler checks the new one.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {size: 1, legacy: "3"}
