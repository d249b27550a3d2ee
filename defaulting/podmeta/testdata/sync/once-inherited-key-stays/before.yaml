# An earlier release inherited Velero's label. It leaves the record, and not the pods.
live:
  labels: {app: web, debug: "on", velero.io/restore-name: nightly-1}
want:
  labels: {app: web}
lastKeys: labels/app,labels/debug,labels/velero.io/restore-name
