apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {rules: [{match: a, steps: [{name: s, retries: 1}, {name: t}]}, {match: b}]}
