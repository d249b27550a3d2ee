# An empty block is a default too.
defaults: [network]
