# The same holds for a client of v2.
apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {image: {repository: a}}
