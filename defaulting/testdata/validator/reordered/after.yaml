allowed: true
refusedFor: []
warnings:
- 'spec.items[1].image: Required value (already stored, so allowed)'
- 'spec.args: Forbidden: no longer allowed (already stored, so allowed)'
