# managedFields say it all for scalars, keyed lists and lists of scalars.
steps:
- install: {defaults: [tier, protocol, subdomain, append]}
- create: {ports: [{port: 80}], args: [a], network: {dns: true}}
