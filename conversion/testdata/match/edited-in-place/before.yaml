# It stands where a did, and only a had this path.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: c, path: /x}, {host: b}]}
