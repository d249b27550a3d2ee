# The replicas fall.
children: [statefulset]
to: {statefulset: {spec: {replicas: 1}}}
