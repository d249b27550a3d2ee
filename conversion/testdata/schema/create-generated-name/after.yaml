path: /data/a
