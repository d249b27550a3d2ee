status: 2
stderr: |
  skew: could not check the webhooks validate.example.com: run them and pass --from-webhooks and --to-webhooks, or pass --schema-only
stdout: |
  skipped webhooks: validate.example.com
  checked 1 object with 13 requests, and the manifests of 1 CRD and 1 webhook
  not looked at: the webhooks' code, the controllers, permissions, the rest of what is shipped
  0 findings, 0 warnings, but the check is incomplete
