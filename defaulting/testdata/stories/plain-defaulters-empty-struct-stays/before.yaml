# The plain defaulter added extra: {}, and the schema its immutable note.
steps:
- install: &schema
    defaults: [tier]
    plain: true
    schema:
      properties:
        extra: {properties: {note: {default: note}}}
      x-kubernetes-validations: [{rule: has(self.extra) == has(oldSelf.extra)}]
- create: {size: 1}
- install: {<<: *schema, plain: false}
- replace: {size: 1}
