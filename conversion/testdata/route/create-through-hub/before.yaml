# A field that only the hub has survives any webhook version.
apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {resources: {}, size: 1, tier: gold, hosts: [a]}
