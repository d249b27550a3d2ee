# The reconciler asks to run again at once, for ever.
children: [configmap]
does: [requeues]
