# The client cannot delete a parent that its version lacks.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {size: 1}
