# It is found by content, though its quantity is stored in another form.
steps:
- install: {}
- client-side-apply: {size: 1}
- update: {spec.items: [{resources: {limits: {cpu: "0.5"}}}]}
- client-side-apply: {items: [{name: A, resources: {limits: {cpu: "0.5"}}}], size: 1}
