# It dies with its item, whatever takes the place.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {ports: [{num: 3}, {num: 2}]}
