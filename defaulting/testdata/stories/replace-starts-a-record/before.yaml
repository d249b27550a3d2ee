# The manifest has the map, so all in it is the client's.
steps:
- install: {withoutRecord: true}
- client-side-apply: {items: [], selector: {os: mine}, size: 1}
- install: {}
- replace: {items: [], selector: {os: mine}, size: 1}
