# Nothing is removed and no pod restarts, but the record is to be written.
live:
  labels: {app: web, unknown: x}
want:
  labels: {app: web}
