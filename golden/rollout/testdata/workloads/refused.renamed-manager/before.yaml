# The operator renames its field manager, and requeues on the conflict.
children: [deployment]
does: [renames-manager]
to: {deployment: {spec: {replicas: 3}}}
