# The second call gets the first one's defaults in its request.
steps:
- install: {defaults: [old-pull], reinvoked: true}
- apply: {items: [{name: a}]}
- install: {defaults: [pull], reinvoked: true}
- apply: {items: [{name: a}]}
- apply: {items: [{name: a}]}
- replace: {items: [{name: a}]}
