steps:
- install: {defaults: [tier]}
- {apply: {every: 90s}, as: chart}
- {force-apply: {every: 1m30s}, as: other}
- {apply: {every: 120s}, as: chart}
