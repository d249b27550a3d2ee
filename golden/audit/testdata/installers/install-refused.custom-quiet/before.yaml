# Its kind is served already, and it is valid.
to:
  - file: widget
    text: |
      apiVersion: acme.example.com/v1
      kind: Widget
      metadata:
        name: default
      size: 1
