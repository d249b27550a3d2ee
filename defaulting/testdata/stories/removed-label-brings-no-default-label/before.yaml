# The last label goes, and the new default one is withheld.
steps:
- install: {}
- create: {size: 1}
- {replace: {metadata: {}, size: 1, template: {metadata: {labels: {a: b}}}}, metadata: {labels: {a: b}}}
- install: {defaults: [label]}
- replace: {metadata: {}, size: 1, template: {metadata: {labels: {a: b}}}}
