# A parent that apply emptied becomes an empty object.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {size: 1, tuning: null}
