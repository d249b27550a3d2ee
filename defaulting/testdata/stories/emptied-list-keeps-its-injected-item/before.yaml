# The new release injects another, which is withheld.
steps:
- install: {defaults: [sidecar]}
- client-side-apply: {size: 2}
- install: {defaults: [agent]}
- force-apply: {items: [], size: 2}
