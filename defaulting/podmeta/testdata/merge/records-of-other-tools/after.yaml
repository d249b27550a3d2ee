annotations:
  backup.velero.io/backup-volumes: data
labels:
  velero.io/exclude-from-backup: "true"
