# The result always has metadata.
apiVersion: example.com/v2
kind: Gadget
