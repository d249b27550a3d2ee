apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {env: [{name: z, value: "1", secret: true}, {name: gone}, {name: b, value: "2"}]}
