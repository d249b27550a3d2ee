# Nobody set the image, so its tag is a default, and is carried.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {image: a}
