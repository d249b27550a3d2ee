# v1 saw nothing of the list, and its edit adds to it.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {ready: true}
