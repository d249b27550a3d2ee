steps:
- install: {defaults: [subdomain, network], reinvoked: true}
- apply: {network: {}}
- apply: {network: {}}
- install: {defaults: [other-network]}
- replace: {network: {}}
