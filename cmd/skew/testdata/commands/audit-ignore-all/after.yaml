status: 0
stderr: ""
stdout: |
  checked 1 CRD and 0 webhooks
  not looked at: stored objects, the webhooks' code, the controllers, permissions, the rest of what is shipped
  0 findings, 0 warnings, 2 ignored: passed
