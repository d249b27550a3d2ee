# A create is defaulted in full.
defaults: [network, tier, pull, union]
