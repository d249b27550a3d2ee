steps:
- install: {defaults: [tier]}
- {apply: {every: 90s, size: 1}, as: chart}
- {update: {spec.size: 2}, as: controller}
- {apply: {every: 120s, size: 3}, as: chart}
- {apply: {every: 120s}, as: chart}
