# The operator deletes the Pods, and changes nothing else.
children: [statefulset]
does: [deletes-pods]
