# Its forced apply takes the list from its own create, so the next needs no force.
steps:
- install: {defaults: [tier]}
- create: {rules: [{}]}
- force-apply: {rules: [{}]}
- apply: {rules: [{}]}
