apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {rules: [{match: "0.5", weight: 1}, {match: "0.25", weight: 2}, {match: 90s, weight: 3}]}
