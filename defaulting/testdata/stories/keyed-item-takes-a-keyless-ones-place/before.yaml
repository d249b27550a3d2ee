# The lost item may have been injected, so today's is.
steps:
- install: {withoutRecord: true}
- client-side-apply: {}
- update: {spec.items: [{resources: {limits: {cpu: "0.5"}}}]}
- install: {defaults: [sidecar]}
- client-side-apply: {items: [{name: c}]}
