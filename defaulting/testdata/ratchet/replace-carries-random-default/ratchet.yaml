# A generated value survives a replace, and so does a stamp.
defaults: [token, stamp]
