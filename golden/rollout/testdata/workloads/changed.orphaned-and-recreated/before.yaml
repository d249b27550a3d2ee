# The usual way past an immutable field. The new set adopts the Pods.
children: [statefulset]
does: [orphans-and-recreates]
to: {statefulset: {spec: {serviceName: peers}}}
