# A defaulter on CREATE alone lets a replace drop an immutable default.
objects:
- spec: {network: {dns: true}}
