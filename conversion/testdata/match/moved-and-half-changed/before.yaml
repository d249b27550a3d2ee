# What would do in place is too little for an item that has moved.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: b}, {host: c, path: /x}]}
