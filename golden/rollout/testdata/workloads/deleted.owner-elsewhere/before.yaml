# The child names an owner in another namespace, and is collected.
children: [deployment]
does: [owner-elsewhere]
