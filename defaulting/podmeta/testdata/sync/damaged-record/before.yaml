live:
  labels: {app: web, unknown: x}
want:
  labels: {app: web}
lastKeys: ",unknown,labels/,{"
