# The Service gets another type.
children: [deployment, service]
to: {service: {spec: {type: NodePort}}}
