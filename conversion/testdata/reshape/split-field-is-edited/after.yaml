image:
  repository: b
  tag: latest
