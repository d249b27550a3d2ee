# The Service moves to another port.
children: [deployment, service]
to: {service: {spec: {ports: [{$patch: replace}, {name: http, port: 8080}]}}}
