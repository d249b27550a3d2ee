# A controller that sends back what it read does not make the defaults its own.
steps:
- install: {defaults: [old-pull]}
- apply: {items: [{name: a}]}
- install: {defaults: [pull]}
- {update: {metadata.labels.a: b}, as: controller}
- {update: {"spec.items[0].image": new}, as: controller}
- force-apply: {items: [{name: a, image: new}]}
