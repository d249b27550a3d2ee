status: 0
stderr: ""
stdout: |
  LEVEL        ID          RESOURCE   COUNT   OBJECTS
  not judged   unchecked   -          1       -

  not judged [unchecked] Kubernetes 1.24
    It is older than 1.27, so there is no telling which rules it takes, or how it validates.
    Remedy: try the upgrade on a cluster of that version.

  checked 1 CRD and 0 webhooks
  not looked at: an earlier release, stored objects, the webhooks' code, the controllers, permissions, the rest of what is shipped
  0 findings, 0 warnings, 1 not judged: passed
