# Without managedFields the value is carried, with a warning if it is not today's.
defaults: [tier, network]
