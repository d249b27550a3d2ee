# The replicas fall.
children: [deployment]
to: {deployment: {spec: {replicas: 1}}}
