# The reconciler fails once the parent has been edited.
to: [fails-when-edited]
