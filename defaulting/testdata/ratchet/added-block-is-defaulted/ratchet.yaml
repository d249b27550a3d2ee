# A new block is being created.
defaults: [network, tier]
