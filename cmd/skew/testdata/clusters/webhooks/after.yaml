status: 2
stderr: |
  skew: could not check the webhooks validate.example.com: run them and pass --from-webhooks and --to-webhooks, or pass --schema-only
stdout: |
  skipped webhooks: validate.example.com
  checked 1 object with 18 requests
  0 findings, 0 warnings, but the check is incomplete
