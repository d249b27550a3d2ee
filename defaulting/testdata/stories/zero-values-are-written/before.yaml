# The ratchet writes what the plain defaulter does, in new items too.
steps:
- install:
    defaults: [tier]
    schema: {required: [token], properties: {extra: {properties: {note: {default: note}}}}}
- create: {size: 1, cpu: "0.5"}
- replace: {size: 1, cpu: "0.5", rules: [{name: a}]}
