status: 1
stderr: |
  skew: no objects of widgets.example.com
stdout: |
  failed: the upgrade of the cluster test (Kubernetes 1.34) to release standard input, with 1 finding, 0 warnings

  finding [install-refused] ServiceMonitor default/operator
    field: apiVersion
    The cluster does not serve monitoring.coreos.com/v1.
    What to do: first install what serves that API, or turn this object off in your values.

  checked 0 objects with 0 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the controllers, permissions, the rest of what is shipped
  1 finding, 0 warnings: failed
