image:
  repository: a
  tag: latest
