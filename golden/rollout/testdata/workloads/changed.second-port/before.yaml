# The Service gains a port.
children: [deployment, service]
to: {service: {spec: {ports: [{name: metrics, port: 9090}]}}}
