# The stored Service is left alone, and the next one would select no Pod.
children: [deployment, service]
both: [creates-only]
to: {service: {spec: {selector: {tier: web}}}}
