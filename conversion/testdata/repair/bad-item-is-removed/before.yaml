# The good item is in the old object, so its change shows.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {rules: [{match: changed, action: "1"}]}
