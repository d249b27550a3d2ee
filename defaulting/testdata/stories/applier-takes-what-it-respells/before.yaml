steps:
- install: {defaults: [tier], register: true}
- {apply: {every: 90s}, as: chart}
- {force-apply: {every: 1m30s}, as: other}
- {apply: {every: 120s}, as: chart}
