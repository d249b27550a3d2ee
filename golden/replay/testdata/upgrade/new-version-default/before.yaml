# A new version's schema default is not reported either.
objects:
- spec: {size: 1}
