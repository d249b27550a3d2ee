path: /data/a
size: 11
source:
  git: a
  http: b
