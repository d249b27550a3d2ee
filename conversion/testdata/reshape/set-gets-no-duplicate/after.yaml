hosts:
- c
- b
