steps:
- install: {defaults: [old-pull]}
- {create: {items: [{name: a}]}, metadata: {annotations: {defaulted.kubeskew.github.io/paths: forged}}}
- patch: {"metadata.annotations[defaulted.kubeskew.github.io/paths]": forged}
- patch: {metadata.annotations: null}
