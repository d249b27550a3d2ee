status: 1
stderr: ""
stdout: |
  LEVEL     ID               RESOURCE              COUNT   OBJECTS
  finding   stored-version   widgets.example.com   1       -
  warning   storage-moved    widgets.example.com   1       -

  finding [stored-version] CustomResourceDefinition widgets.example.com v1alpha1
    The new CRD lacks the stored version v1alpha1, so the API server refuses it.
    Remedy: keep v1alpha1 in spec.versions (served: false is enough), or first retire it: make a version that both CRDs have the storage version, rewrite every object (an empty patch does it), remove the managedFields entries for v1alpha1, and remove v1alpha1 from status.storedVersions.
    As an administrator: before you upgrade, make a version that both releases serve the storage version, and move every client to it; then patch every object with {}, clear its managedFields of the dropped version, and last take that version out of status.storedVersions. If there is no such version, first install a release that serves the old and the new one.

  warning [storage-moved] CustomResourceDefinition widgets.example.com v1
    The storage version was v1alpha1 and is now v1, so each object moves with its next write.
    Remedy: nothing, if that is meant; rewrite every object before a later release drops v1alpha1.
    As an administrator: after you upgrade, and once you need no rollback, patch every object with {}, and then take the other versions out of status.storedVersions.

  checked 1 CRD and 0 webhooks
  not looked at: stored objects, the webhooks' code, the controllers, permissions, the rest of what is shipped
  1 finding, 1 warning: failed
