# The namespace was made before the chart was installed, and so is not Helm's.
to:
  - file: namespace
    text: |
      apiVersion: v1
      kind: Namespace
      metadata:
        name: acme
