# The Deployment is paused as its template changes.
children: [deployment]
to: {deployment: {spec: {paused: true, template: {metadata: {labels: {tier: web}}}}}}
