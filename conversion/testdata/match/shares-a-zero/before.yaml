# A typed client writes false for every item.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {backends: [{host: c, tls: false}]}
