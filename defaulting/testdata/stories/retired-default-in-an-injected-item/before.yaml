# It is carried with the item, and a manifest gets no warning.
steps:
- install: {defaults: [old-sidecar, item-port]}
- force-apply: {size: 1}
- install: {defaults: [old-sidecar]}
- force-apply: {items: [], size: 1}
