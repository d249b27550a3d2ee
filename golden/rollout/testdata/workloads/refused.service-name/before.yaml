# An immutable field of a StatefulSet changes.
children: [statefulset]
to: {statefulset: {spec: {serviceName: peers}}}
