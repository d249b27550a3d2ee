# Default has nothing to renew, so the value is carried.
steps:
- install: {alwaysDefault: [spec.tier], alwaysCarry: [spec.tier]}
- create: {size: 1, tier: mine}
- replace: {size: 1}
