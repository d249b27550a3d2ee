allowed: true
refusedFor: []
warnings:
- 'already stored, so allowed: spec.tier: Unsupported value: "legacy": supported values: "gold"'
