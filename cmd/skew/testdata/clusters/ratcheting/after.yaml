status: 0
stderr: ""
stdout: |
  passed: the upgrade of the cluster test (Kubernetes 1.30) to release standard input, with 0 findings, 1 warning

  warning [invalid] Widget a/red
    field: spec.color
    Refused at v1 by the CRD: Unsupported value: <hidden>: supported values: "blue". The stored object lives on, but a restore from a backup or a new cluster cannot create it.
    What to do: correct the value in these objects and in their manifests, or a restore will fail.

  skipped webhooks: validate.example.com
  what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's
  checked 1 object with 15 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the earlier release's webhooks, the controllers, permissions, the rest of what is shipped
  0 findings, 1 warning: passed
