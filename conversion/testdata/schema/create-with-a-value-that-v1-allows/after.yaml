path: /data/a
size: 11
