# The operator evicts the Pods.
children: [deployment]
does: [evicts-pods]
