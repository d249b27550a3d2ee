allowed: true
refusedFor: []
warnings:
- 'already stored, so allowed: spec.items[1].image: Required value'
- 'already stored, so allowed: spec.args: Forbidden: no longer allowed'
