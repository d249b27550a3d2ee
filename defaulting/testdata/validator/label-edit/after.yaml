allowed: true
refusedFor: []
warnings:
- 'spec.tier: Unsupported value: "legacy": supported values: "gold" (already stored, so allowed)'
