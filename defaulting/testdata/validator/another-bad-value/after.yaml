allowed: false
refusedFor:
- spec.tier
warnings: []
