# A new block holds only what was set.
defaults: [rollout]
