# The rule fails without the entry too.
apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {source: {git: a, http: b, s3: c}}
