# The first is no emptied block, and the second may be nullable.
defaults: []
