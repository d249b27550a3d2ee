# kubectl's annotation shows that the client listed proxy, so today's takes its place.
steps:
- install: {defaults: [sidecar, item-port], withoutRecord: true}
- client-side-apply: {items: [{name: proxy}]}
- client-side-apply: {items: [{name: a}]}
