# Three of four values are the same.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: b}, {host: a, path: /x, zone: east, num: 82}]}
