# A v1 client set the first host and not the second.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {ports: [{num: 1}, {num: 2}]}
