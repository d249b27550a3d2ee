status: 0
stderr: ""
stdout: |
  skipped webhooks: validate.example.com
  checked 1 object with 18 requests
  0 findings, 0 warnings
