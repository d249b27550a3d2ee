# Omitting a block that looked empty deletes nothing.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {size: 1}
