steps:
- install: {defaults: [subdomain, network]}
- apply: {network: {}}
- apply: {network: {}}
- install: {defaults: [other-network]}
- replace: {network: {}}
