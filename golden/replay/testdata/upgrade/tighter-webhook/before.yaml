# A webhook refuses a value that is already stored. Only one object has it.
objects:
- {metadata: {name: fine}, spec: {tier: gold}}
- spec: {tier: legacy}
