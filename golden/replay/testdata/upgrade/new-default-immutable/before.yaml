# A webhook's new default meets an immutable block. The second object has no
# such block and is only bumped, by the same cause.
objects:
- spec: {network: {dns: true}}
- {metadata: {name: bare}, spec: {}}
