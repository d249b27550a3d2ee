# The set is deleted with its Pods, and made again.
children: [statefulset]
does: [recreates]
to: {statefulset: {spec: {serviceName: peers}}}
