status: 0
stderr: ""
stdout: |
  LEVEL     ID            RESOURCE              COUNT   OBJECTS
  warning   crd-dropped   widgets.example.com   1       -

  warning [crd-dropped] CustomResourceDefinition widgets.example.com
    The new release lacks this CRD, and an installer that prunes deletes it with all its objects.
    Remedy: keep shipping it until its objects are gone, or pass the manifest that holds it.
    As an administrator: keep your installer from deleting the CRD; for Helm, first annotate it with helm.sh/resource-policy=keep.

  checked 1 CRD and 0 webhooks
  not looked at: stored objects, the webhooks' code, the controllers, permissions, the rest of what is shipped
  0 findings, 1 warning: passed
