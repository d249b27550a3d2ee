# The stored default wins over today's.
defaults: [tier]
