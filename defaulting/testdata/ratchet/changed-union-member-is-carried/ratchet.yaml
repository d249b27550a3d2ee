# The member that was the default stays.
defaults: [union]
