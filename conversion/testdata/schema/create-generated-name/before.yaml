# A rule reads the name, which does not exist yet.
apiVersion: example.com/v2
kind: Gadget
metadata: {generateName: g-}
spec: {path: /data/a}
