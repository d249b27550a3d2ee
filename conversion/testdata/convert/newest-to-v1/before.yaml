# Two steps keep what each loses.
apiVersion: example.com/v3
kind: Gadget
metadata: {name: g}
spec: {size: 1, shards: 2, tier: gold}
