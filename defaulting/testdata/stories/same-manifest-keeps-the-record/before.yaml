# The client's keys stand inside a map that began as a default.
steps:
- install: {defaults: [old-os]}
- client-side-apply: {size: 1}
- client-side-apply: {args: [], selector: {os: linux, zone: a}, size: 1}
- client-side-apply: {args: [], selector: {os: linux, zone: a}, size: 1}
