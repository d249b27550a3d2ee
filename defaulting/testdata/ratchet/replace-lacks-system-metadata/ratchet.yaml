# That a manifest has no creationTimestamp is no edit.
defaults: [if-new]
