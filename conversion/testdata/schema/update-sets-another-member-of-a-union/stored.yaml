apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {source: {s3: a}}
