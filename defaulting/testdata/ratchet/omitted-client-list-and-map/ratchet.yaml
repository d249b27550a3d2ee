# An atomic list or map that a client set is the client's.
defaults: [args, selector]
