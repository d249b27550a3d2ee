# Kubernetes lets this pass, with or without the entry.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {size: 11, source: {git: a, http: b}}
