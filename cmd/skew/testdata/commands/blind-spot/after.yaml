status: 2
stderr: |
  skew: could not judge any object of widgets.example.com; the report says why
stdout: |
  LEVEL        ID               RESOURCE              COUNT   OBJECTS
  warning      stored-version   widgets.example.com   1       -
  warning      storage-moved    widgets.example.com   1       -
  not judged   unchecked        widgets.example.com   2       1

  warning [stored-version] CustomResourceDefinition widgets.example.com: install (rollback)
    field: status.storedVersions
    The API server refuses the CRD of release testdata/v1.yaml, which lacks the stored version v2.
    Remedy: keep v2 in spec.versions (served: false is enough), or first retire it: make a version that both CRDs have the storage version, rewrite every object (an empty patch does it), remove the managedFields entries for v2, and remove v2 from status.storedVersions.
    As an administrator: take a backup before you upgrade, since a rollback alone will not do.

  warning [storage-moved] CustomResourceDefinition widgets.example.com v2
    The storage version was v1 and is now v2, so each object moves with its next write, and the API server refuses a rollback to the earlier CRD, which lacks that version.
    Remedy: serve v2 for one release before it becomes the storage version, so that a rollback works.
    As an administrator: after you upgrade, and once you need no rollback, patch every object with {}, and then take the other versions out of status.storedVersions.

  not judged [unchecked] Widget default/small: get (after)
    The outcome at v2 depends on the conversion webhook of widgets.example.com, and release standard input has no handler.
    Remedy: serve its webhooks: in Go with Release.Webhooks or Operator.Setup, from a shell with --to-webhooks, or from its image with skew rehearse.

  not judged [unchecked] CustomResourceDefinition widgets.example.com
    None of its objects could be judged.
    Remedy: clear what the other entries name, or accept this with the pattern unchecked@widgets.example.com.

  skipped webhooks: conversion webhook of widgets.example.com
  checked 1 object with 4 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the webhooks' code, the controllers, permissions, the rest of what is shipped
  0 findings, 2 warnings, 2 not judged, 1 ignored, but the check is incomplete
