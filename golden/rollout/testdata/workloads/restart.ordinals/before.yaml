# The ordinals move.
children: [statefulset]
to: {statefulset: {spec: {ordinals: {start: 1}}}}
