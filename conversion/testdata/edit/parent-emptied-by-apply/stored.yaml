apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {tuning: {level: 1, burst: 2}}
