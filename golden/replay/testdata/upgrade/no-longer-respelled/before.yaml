# The old webhook respelled a value. A replace now stores the manifest's own
# spelling, and that is no loss.
objects:
- spec: {tier: gold}
