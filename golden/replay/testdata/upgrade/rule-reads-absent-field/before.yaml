# It never forgives a rule that cannot be evaluated. That takes no handler to find.
objects:
- spec: {size: 1}
