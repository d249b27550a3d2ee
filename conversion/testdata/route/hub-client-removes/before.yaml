# A client that can see a field can remove it.
apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {size: 1, tier: gold, endpoints: [{port: 1, host: h}]}
