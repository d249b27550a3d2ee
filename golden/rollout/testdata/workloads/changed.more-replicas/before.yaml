# One more Pod harms none.
children: [statefulset]
to: {statefulset: {spec: {replicas: 3}}}
