allowed: true
refusedFor: []
warnings:
- 'already stored, so allowed: the certificate was not found'
