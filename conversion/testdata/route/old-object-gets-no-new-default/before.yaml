# The ratchet holds behind the route.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {ports: [{num: 1}, {num: 2}]}
