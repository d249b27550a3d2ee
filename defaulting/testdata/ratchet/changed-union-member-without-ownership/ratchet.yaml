# With no telling whose it was, today's member comes.
defaults: [union]
