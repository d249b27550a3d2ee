# Unlike the plain defaulter, New writes neither token: "" nor extra: {}.
steps:
- install: &schema
    defaults: [tier]
    schema: {required: [token], properties: {extra: {properties: {note: {default: note}}}}}
- create: {size: 1}
- install: {<<: *schema, keepZero: [spec.token, spec.extra]}
- create: {size: 1}
- replace: {size: 1}
