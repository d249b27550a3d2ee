# The child loses its owner.
children: [configmap]
does: [drops-owner]
