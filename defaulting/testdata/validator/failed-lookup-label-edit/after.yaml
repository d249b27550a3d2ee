allowed: true
refusedFor: []
warnings:
- the certificate was not found (already stored, so allowed)
