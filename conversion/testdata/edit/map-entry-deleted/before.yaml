# A map entry takes its kept values with it.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {zones: {b: {count: 2}}}
