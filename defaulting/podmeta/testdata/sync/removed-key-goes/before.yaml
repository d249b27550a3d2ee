# The annotation of the same name is someone else's.
live:
  labels: {app: web, example.com/debug: "on"}
  annotations: {example.com/debug: "on", note: x}
want:
  labels: {app: web}
lastKeys: labels/app,labels/example.com/debug,annotations/note
