# The old block returns without the new field.
defaults: [network]
