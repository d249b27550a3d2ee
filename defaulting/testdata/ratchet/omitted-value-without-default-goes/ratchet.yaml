# What the function does not supply can be removed.
defaults: [tier]
