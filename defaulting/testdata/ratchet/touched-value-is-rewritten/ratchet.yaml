# What the update writes is normalised.
defaults: [lower, sort]
