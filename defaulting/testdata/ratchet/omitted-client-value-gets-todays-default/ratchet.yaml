# A client can go back to the default.
defaults: [tier]
