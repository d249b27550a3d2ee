# The rule that stays is renamed, since it was edited.
steps:
- install: {defaults: [rule-names]}
- force-apply: {rules: [{}, {action: c, after: 90s}], size: 1}
- force-apply: {rules: [{after: 90s}], size: 1}
