status: 1
stderr: ""
stdout: |
  failed: the upgrade of the cluster test (Kubernetes 1.34) to release standard input, with 2 findings, 1 warning

  finding [version-unserved] Widget a/by-helm
    field: apiVersion
    The field manager "helm" writes it at v1beta1, which release standard input does not serve, so its next write gets a 404.
    What to do: move your manifests and clients to a version that both releases serve, before you upgrade.

  finding [version-unserved] Widget a/applied
    field: apiVersion
    The field manager "gitops" writes it at v1beta1, which release standard input does not serve, so its next write gets a 404.
    What to do: move your manifests and clients to a version that both releases serve, before you upgrade.

  warning [version-unserved] Widget a/edited, Widget a/moved, Widget a/own
    field: apiVersion
    Version v1beta1 is not served by release standard input, so clients that use it get a 404.
    What to do: move your manifests and clients to a version that both releases serve, before you upgrade.

  skipped webhooks: validate.example.com
  checked 5 objects with 145 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the earlier release's webhooks, the controllers, permissions, the rest of what is shipped
  2 findings, 1 warning: failed
