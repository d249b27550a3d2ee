# An entry that names no version counts as the object's, so tier is known to be a default.
defaults: [tier]
