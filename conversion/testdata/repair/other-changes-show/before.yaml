# A repair is no way past a check for immutability.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {size: 2, legacy: "3", ports: [{num: 1}]}
