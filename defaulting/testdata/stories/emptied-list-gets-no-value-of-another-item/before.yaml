# Items with steady keys are never paired by position.
steps:
- install: {}
- force-apply: {items: [], size: 2}
- install: {defaults: [random-names]}
- client-side-apply: {size: 2}
- install: {defaults: [agent]}
- force-apply: {items: [], size: 2}
