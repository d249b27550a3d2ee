image:
  repository: a
  tag: "1"
