# A defaulted list is carried, not mixed with today's.
defaults: [args]
