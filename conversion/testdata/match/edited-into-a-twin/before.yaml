# The second item has not changed, and keeps its token.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: b}, {host: b}]}
