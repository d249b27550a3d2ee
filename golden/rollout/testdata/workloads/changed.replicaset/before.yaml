# A bare ReplicaSet replaces no Pod.
children: [replicaset]
to: {replicaset: {spec: {template: {metadata: {labels: {tier: web}}}}}}
