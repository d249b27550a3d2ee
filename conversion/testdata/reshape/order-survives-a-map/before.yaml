# A map has no order, so its edit leaves that of the list. New items come last.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {env: {a: new, b: edited, z: "1"}}
