status: 1
stderr: ""
stdout: |
  LEVEL     ID                     RESOURCE              COUNT   OBJECTS
  finding   constraint-tightened   widgets.example.com   1       -

  finding [constraint-tightened] CustomResourceDefinition widgets.example.com v1
    field: spec.color
    The rule is tighter: it now has an enum. Kubernetes 1.29 does not forgive a stored value there, so an object that has one cannot be written.
    Remedy: keep the old rule, or first make sure that no stored object or manifest has such a value; skew upgrade names those that do.
    As an administrator: see whether any of your objects is affected, with skew upgrade --cluster.

  checked 1 CRD and 0 webhooks
  not looked at: stored objects, the webhooks' code, the controllers, permissions, the rest of what is shipped
  1 finding, 0 warnings: failed
