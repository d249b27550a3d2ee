# Nothing says that this is the item which stood here.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: c, num: 80}]}
