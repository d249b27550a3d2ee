# A new default does not reach an immutable block.
defaults: [network]
