status: 0
stderr: |
  skew: to find the CRDs that the release drops, add the rule {apiGroups: ["apiextensions.k8s.io"], resources: [customresourcedefinitions], verbs: [list]} to your role
  skew: no objects of widgets.example.com
stdout: |
  passed: the upgrade of the cluster test (Kubernetes 1.34) to release standard input, with 0 findings, 0 warnings

  checked 0 objects with 0 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the controllers, permissions, the rest of what is shipped, the CRDs that the release drops
  0 findings, 0 warnings: passed
