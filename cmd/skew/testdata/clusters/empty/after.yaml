status: 0
stderr: |
  skew: widgets.example.com has no objects
stdout: |
  checked 0 objects with 0 requests
  0 findings, 0 warnings
