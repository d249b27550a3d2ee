# The old release pruned a field of the manifest. A replace now stores it, and
# that bump was asked for.
objects:
- spec: {size: 1, fresh: x}
