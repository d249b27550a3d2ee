# The Service selects no Pod.
children: [deployment, service]
to: {service: {spec: {selector: {tier: web}}}}
