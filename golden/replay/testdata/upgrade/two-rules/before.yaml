# Two rules in one place are two causes. One rule on two objects is one.
objects:
- {metadata: {name: a}, spec: {size: 1}}
- {metadata: {name: b}, spec: {tier: gold}}
- {metadata: {name: c}, spec: {size: 2}}
