# The operator writes the parent back without a field of its spec.
children: [deployment]
does: [erases-image]
