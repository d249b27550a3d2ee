apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {rules: [{match: a, action: "1"}, {match: b, action: big}]}
