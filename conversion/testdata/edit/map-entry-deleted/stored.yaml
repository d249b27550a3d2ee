apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {zones: {a: {count: 1, spot: true}, b: {count: 1, spot: true}}}
