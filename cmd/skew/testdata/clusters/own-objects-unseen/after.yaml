status: 0
stderr: |
  skew: left out the operator's own objects and roles, since you may not list deployments.apps
  skew: no objects of widgets.example.com
stdout: |
  passed: the upgrade of the cluster test (Kubernetes 1.34) to release standard input, with 0 findings, 0 warnings

  checked 0 objects with 0 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the controllers, permissions, the rest of what is shipped
  0 findings, 0 warnings: passed
