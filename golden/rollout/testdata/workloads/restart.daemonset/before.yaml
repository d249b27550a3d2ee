# The template gains a label.
children: [daemonset]
to: {daemonset: {spec: {template: {metadata: {labels: {tier: web}}}}}}
