# The operator deletes the Pods, and changes nothing else.
children: [deployment]
does: [deletes-pods]
