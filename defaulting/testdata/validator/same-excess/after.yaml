allowed: true
refusedFor: []
warnings:
- 'spec.selector: Too many: 2: must have at most 1 item (already stored, so allowed)'
