allowed: true
refusedFor: []
warnings: []
