# Such an error names no field, so it is inherited by an edit of metadata alone.
steps:
- install: {}
- create: {items: [{name: a, security: {privileged: true}}]}
- install: {rules: [privileged-no-index]}
- &second {patch: {spec.items: [{name: a, security: {privileged: true}}, {name: b, security: {privileged: true}}]}}
- &swap {patch: {spec.items: [{name: a}, {name: b, security: {privileged: true}}]}}
- patch: {metadata.labels.a: b}
- install: {rules: [privileged-no-spec]}
- *second
- patch: {spec.size: 1}
- install: {rules: [privileged-by-name]}
- *second
- install: {rules: [privileged-no-path]}
- *swap
- install: {rules: [privileged-on-list]}
- *swap
- install: {rules: [privileged]}
- *second
- patch: {spec.size: 1}
