# Server-side apply sends fragments, and nothing is invented for them.
apiVersion: example.com/v1
kind: Gadget
spec: {ports: [{num: 1}], tuning: null}
