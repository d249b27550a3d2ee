# The client's dns gets today's default, and subdomain was never the client's.
steps:
- install: {defaults: [subdomain]}
- create: {network: {dns: false}, size: 1}
- install: {defaults: [old-network]}
- replace: {size: 1}
