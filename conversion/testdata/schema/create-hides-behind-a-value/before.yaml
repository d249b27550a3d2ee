# The error for size must not keep the CEL rules from running.
apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {size: 11, path: /etc}
