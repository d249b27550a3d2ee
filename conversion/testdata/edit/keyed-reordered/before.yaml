# A kept value follows its item.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {ports: [{num: 2}, {num: 1, host: h}]}
