backup:
  bucket: b
path: /data/a
spare: 0
