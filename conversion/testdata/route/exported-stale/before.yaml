# Annotations that were read long ago roll nothing back and bring nothing back.
apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {size: 2, tier: silver, blob: gone, endpoints: [{port: 1, host: h}]}
