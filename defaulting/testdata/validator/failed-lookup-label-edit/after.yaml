allowed: false
refusedFor:
- certificate
warnings: []
