# The edit reaches validation as it was sent.
defaults: [network]
