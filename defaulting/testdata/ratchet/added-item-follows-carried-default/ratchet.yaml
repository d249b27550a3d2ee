# A new item derives from the carried version, not today's.
defaults: [version, item-image]
