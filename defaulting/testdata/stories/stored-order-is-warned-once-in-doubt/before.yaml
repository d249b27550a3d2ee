# The object has been edited, so the order may be that edit's doing.
steps:
- install: {defaults: [append]}
- force-apply: {args: [c], size: 1}
- install: {defaults: [append, sort]}
- patch: {spec.selector: {a: b}}
- force-apply: {args: [c], size: 1}
