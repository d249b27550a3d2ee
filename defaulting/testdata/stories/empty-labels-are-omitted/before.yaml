# The default label stays, since labels are never one value.
steps:
- install: {defaults: [template-label], withoutRecord: true}
- client-side-apply: {size: 2, template: {metadata: {labels: {}}}}
- client-side-apply: {size: 1, template: {}}
