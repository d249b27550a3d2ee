# The client set the image of one sidecar. The other was a default.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {sidecars: [{name: mine, image: a}, {name: other, image: b}]}
