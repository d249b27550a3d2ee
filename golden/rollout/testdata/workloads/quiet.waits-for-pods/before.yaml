# The parent polls until its Pods have nodes and addresses, and its Service endpoints.
children: [deployment, service]
both: [waits-for-pods]
