# The hub's defaults reach it, also those that v1 cannot show.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {limit: "0.5", ports: [{num: 1}]}
