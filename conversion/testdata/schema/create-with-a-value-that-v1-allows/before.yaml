# size is too large for v2, but no entry has to do with that.
apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {size: 11, path: /data/a}
