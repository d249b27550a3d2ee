# The controller's Update writes 90s as 1m30s. The chart must stay its manager.
steps:
- install: {defaults: [tier]}
- {apply: {every: 90s, rules: [{name: a, action: a, after: 90s}]}, as: chart}
- {update: {metadata.finalizers: [example.com/f]}, as: controller}
- {apply: {every: 120s, rules: [{name: a, action: b, after: 90s}]}, as: chart}
