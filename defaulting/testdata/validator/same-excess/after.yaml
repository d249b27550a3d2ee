allowed: false
refusedFor:
- spec.selector
warnings: []
