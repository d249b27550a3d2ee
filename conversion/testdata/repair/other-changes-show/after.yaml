new:
  size: 2
  tuning:
    burst: 3
old:
  size: 1
