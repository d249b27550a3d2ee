steps:
- install: {rules: [keeps-finalizer], alwaysValidate: [metadata.finalizers]}
- {create: {size: 1}, metadata: {finalizers: [example.com/a, example.com/b, example.com/c]}}
- patch: {metadata.finalizers: null}
- install: {rules: [frozen]}
- patch: {metadata.finalizers: [example.com/d]}
- install: {rules: [keeps-finalizer]}
- patch: {metadata.finalizers: null}
