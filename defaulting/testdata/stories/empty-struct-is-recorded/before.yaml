# It has values from before, which the record must account for.
steps:
- install: {defaults: [rollout]}
- force-apply: {size: 1}
- apply: {rollout: {}, size: 1}
