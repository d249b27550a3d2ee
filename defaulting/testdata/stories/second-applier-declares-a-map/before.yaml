# What one manager applies is not taken for another's.
steps:
- install: {defaults: [old-os]}
- {force-apply: {size: 1}, as: other}
- force-apply: {selector: {os: linux}, size: 1}
