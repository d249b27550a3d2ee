# The API server turns a block whose last field is applied away into null.
steps:
- install: {defaults: [tier]}
- apply: {extra: {note: a}, network: {dns: true}}
- apply: {extra: {}, network: {}}
