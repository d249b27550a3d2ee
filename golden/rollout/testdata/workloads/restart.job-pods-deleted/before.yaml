# The operator deletes the Pods of a Job.
children: [job]
does: [deletes-pods]
