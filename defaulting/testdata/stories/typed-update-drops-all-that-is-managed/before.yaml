# The Update omits the empty list, and with it the last field manager. Both come back.
steps:
- install: {defaults: [finalizer]}
- apply: {rules: []}
- {update: {}, as: controller}
- apply: {rules: [{name: a, action: a}]}
