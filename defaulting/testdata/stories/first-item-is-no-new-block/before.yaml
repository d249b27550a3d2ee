# The list is new, and the item that Default appends is withheld.
steps:
- install: {defaults: [no-args]}
- create: {size: 1}
- install: {defaults: [append]}
- replace: {args: [b], size: 1}
