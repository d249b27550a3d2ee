# A value that needs no record does not cancel one that does.
steps:
- install: {defaults: [spec-metadata], keepStoredSpelling: true}
- force-apply: {metadata: {}, size: 2}
- force-apply: {metadata: {}, size: 2}
- client-side-apply: {size: 2, template: {metadata: {labels: {}}}}
- update: {}
