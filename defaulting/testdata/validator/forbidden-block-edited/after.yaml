allowed: false
refusedFor:
- spec.args
warnings: []
