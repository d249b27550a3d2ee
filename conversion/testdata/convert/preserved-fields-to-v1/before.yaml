# Fields that no schema declares are kept too.
apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {config: {a: {b: [1, {c: null}]}}}
