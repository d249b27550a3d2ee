# The client sent {}, and Default filled it.
steps:
- install: {defaults: [old-os]}
- force-apply: {selector: {}, size: 1}
