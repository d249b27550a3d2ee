# The handler cannot be shown this object.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {size: 2, legacy: big}
