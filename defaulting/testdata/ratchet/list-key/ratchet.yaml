# An option names another key.
defaults: [protocol]
listKey: {spec.ports: [host]}
