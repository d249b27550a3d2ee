allowed: false
refusedFor:
- spec.items[0]
warnings: []
