labels:
  overridden: valid
