status: 0
stderr: ""
stdout: |
  passed: the upgrade of the cluster test (Kubernetes 1.34) to release testdata/v2.yaml, with 0 findings, 2 warnings

  skipped webhooks: validate.example.com
  left out 2 warnings about the schemas, which none of these objects shows; -o json lists all
  checked 1 object with 12 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the earlier release's webhooks, the controllers, permissions, the rest of what is shipped
  0 findings, 2 warnings: passed
