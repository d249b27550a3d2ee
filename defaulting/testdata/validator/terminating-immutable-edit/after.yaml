allowed: false
refusedFor:
- spec.token
warnings: []
