status: 0
stderr: |
  skew: left out, since neither release has a CRD in their API group: v1 ConfigMap
stdout: |
  checked 1 object with 11 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the controllers, permissions, the rest of what is shipped
  0 findings, 0 warnings: passed
