# The operator deletes the Pods, and changes nothing else.
children: [daemonset]
does: [deletes-pods]
