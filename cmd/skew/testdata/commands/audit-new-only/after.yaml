status: 0
stderr: ""
stdout: |
  checked 1 CRD and 0 webhooks
  0 findings, 0 warnings
