# It is carried on purpose, so its origin is not in doubt.
steps:
- install: {defaults: [rule-names], withoutRecord: true}
- client-side-apply: {rules: [{}], size: 1}
- install: {alwaysCarry: [spec.rules]}
- client-side-apply: {rules: [], size: 1}
