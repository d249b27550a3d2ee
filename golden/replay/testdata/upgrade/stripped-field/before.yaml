# A webhook's Go type has lost a field that the schema still has.
objects:
- spec: {size: 1, tier: gold}
