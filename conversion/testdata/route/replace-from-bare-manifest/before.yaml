# What v1 cannot express comes from the old object, status included.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {size: 2, ports: [{num: 1, host: h}]}
