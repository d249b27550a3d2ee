# The client set the tag through v1, so dropping it gives today's default.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {image: b}
