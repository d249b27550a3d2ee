# An unrelated edit brings no new default.
defaults: [network, tier, sidecar, pull]
