# The API server would prune Tier, so it does not count as tier.
defaults: [tier]
