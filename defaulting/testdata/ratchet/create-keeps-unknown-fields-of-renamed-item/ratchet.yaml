# An item whose key is rewritten is still that item.
defaults: [lower-names, pull]
