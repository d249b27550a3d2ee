# The new set adopts the Pods, and has another template.
children: [statefulset]
does: [orphans-and-recreates]
to: {statefulset: {spec: {serviceName: peers, template: {metadata: {labels: {tier: web}}}}}}
