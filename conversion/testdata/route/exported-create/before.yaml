# A backup is restored whole.
apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {resources: {}, size: 1, tier: gold, endpoints: [{port: 1, host: h, tls: true}]}
