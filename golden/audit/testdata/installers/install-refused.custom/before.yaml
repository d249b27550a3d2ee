# An object of the chart's own kind breaks the chart's own schema.
to:
  - file: widget
    text: |
      apiVersion: acme.example.com/v1
      kind: Widget
      metadata:
        name: default
      size: big
