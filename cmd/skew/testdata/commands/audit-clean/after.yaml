status: 0
stderr: ""
stdout: |
  0 findings, 0 warnings
