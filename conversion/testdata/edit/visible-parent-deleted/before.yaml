# Deleting a block that held something deletes all of it.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {size: 1}
