# The default makes the first item equal to what the second was.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: a, num: 80}, {host: a, num: 80}, {host: b, num: 80}]}
