new:
  size: 1
old:
  size: 1
