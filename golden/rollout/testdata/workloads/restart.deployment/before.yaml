# The template gains a label.
children: [deployment]
to: {deployment: {spec: {template: {metadata: {labels: {tier: web}}}}}}
