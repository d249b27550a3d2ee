status: 0
stderr: ""
stdout: |
  passed: the upgrade of the cluster test (Kubernetes 1.34) to release standard input, with 0 findings, 0 warnings

  skipped webhooks: validate.example.com
  checked 2 objects with 22 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the earlier release's webhooks, the controllers, permissions, the rest of what is shipped
  0 findings, 0 warnings: passed
