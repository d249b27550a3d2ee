# A newer release's defaults stay in a block that this one fills.
defaults: [old-network]
