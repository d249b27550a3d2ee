# The template gains a label.
children: [statefulset]
to: {statefulset: {spec: {template: {metadata: {labels: {tier: web}}}}}}
