# The edit brings in an item that was kept.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {host: c}
