# The defaults of v2 give region and size, which its rules need.
apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {path: /data/a, backup: {bucket: b}, spare: 0}
