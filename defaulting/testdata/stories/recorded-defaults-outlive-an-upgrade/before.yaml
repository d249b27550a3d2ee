# Sending the manifest again changes nothing and warns of nothing, by any verb.
steps:
- install: {defaults: [old-pull, old-security, old-sidecar, old-operator, old-os]}
- apply: &manifest {items: [{name: a}], tolerations: [{key: a}, {key: b}], selector: {zone: a}}
- install: {defaults: [pull, security, sidecar, operator, os, env]}
- apply: *manifest
- replace: *manifest
- client-side-apply: *manifest
