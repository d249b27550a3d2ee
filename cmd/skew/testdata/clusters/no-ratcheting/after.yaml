status: 1
stderr: ""
stdout: |
  failed: the upgrade of the cluster test (Kubernetes 1.29) to release standard input, with 1 finding, 0 warnings

  finding [refused] Widget a/red
    field: spec.color
    Refused at v1 by the CRD: Unsupported value: <hidden>: supported values: "blue".
    What to do: change these objects so that the new release takes them, while the old one still lets you; if it does not, do not upgrade yet, and report this to the operator's authors.

  skipped webhooks: validate.example.com
  what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's
  checked 1 object with 17 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the earlier release's webhooks, the controllers, permissions, the rest of what is shipped
  1 finding, 0 warnings: failed
