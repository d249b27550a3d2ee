# Nor does a new removal reach them.
defaults: [clear]
