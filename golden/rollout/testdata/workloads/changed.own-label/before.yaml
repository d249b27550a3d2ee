# A label on the Deployment itself reaches no Pod.
children: [deployment]
to: {deployment: {metadata: {labels: {tier: web}}}}
