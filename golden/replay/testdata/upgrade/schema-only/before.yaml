# With no handlers, webhooks are named and nothing is made up.
objects:
- spec: {network: {dns: true}}
