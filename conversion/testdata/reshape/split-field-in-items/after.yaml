sidecars:
- image:
    repository: a
    tag: latest
  name: mine
- image:
    repository: b
    tag: "1"
  name: other
