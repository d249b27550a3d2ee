# The Service is to become headless when it is next written.
children: [deployment, service]
both: [writes-on-edits]
to: {service: {spec: {clusterIP: None}}}
