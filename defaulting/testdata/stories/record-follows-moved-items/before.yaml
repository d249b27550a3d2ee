# Keyed items are found by key, and keyless ones by content.
steps:
- install: {defaults: [old-pull, old-operator]}
- apply: {items: [{name: a}, {name: b, pull: Never}], tolerations: [{key: a}, {key: b, operator: Gt}]}
- install: {defaults: [pull, operator]}
- patch: {spec.tolerations: [{key: new}, {key: b, operator: Gt}, {key: a, operator: Exists}]}
- force-apply: {items: [{name: b}, {name: a}], tolerations: [{key: a}, {key: new}, {key: b}]}
