# Helm looks up every kind before it applies anything, the CRDs too.
from: [{file: gadgets, to: nowhere}]
to:
  - file: gadget
    text: |
      apiVersion: acme.example.com/v1
      kind: Gadget
      metadata:
        name: default
      size: 1
