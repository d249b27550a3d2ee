# So did that of the earlier release.
children: [configmap]
both: [requeues]
