# A value that needs no record does not cancel one that does.
steps:
- install: {defaults: [pull]}
- force-apply: {items: [{name: a}], template: {}}
