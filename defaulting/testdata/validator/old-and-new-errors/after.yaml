allowed: false
refusedFor:
- spec.token
warnings:
- 'already stored, so allowed: spec.tier: Unsupported value: "legacy": supported values: "gold"'
