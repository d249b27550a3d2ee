allowed: true
refusedFor: []
warnings:
- 'already stored, so allowed: spec.selector: Too many: 2: must have at most 1 item'
