allowed: false
refusedFor:
- spec.args
warnings:
- 'already stored, so allowed: spec.items[1].image: Required value'
