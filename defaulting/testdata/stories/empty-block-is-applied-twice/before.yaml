steps:
- install: {defaults: [subdomain, network, old-pull]}
- apply: {network: {}, items: [{name: a}]}
- apply: {network: {}, items: [{name: a}]}
- install: {defaults: [other-network, pull]}
- replace: {network: {}, items: [{name: a}]}
