# A field leaves the schema: every action loses it, for one reason.
objects:
- spec: {size: 1, tier: gold}
