new:
  size: 1
  tuning:
    burst: 3
old:
  size: 1
