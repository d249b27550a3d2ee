allowed: true
refusedFor: []
warnings:
- 'allowed so that the deletion can finish: the certificate was not found'
