allowed: false
refusedFor:
- spec.token
warnings:
- 'spec.tier: Unsupported value: "legacy": supported values: "gold" (already stored, so allowed)'
