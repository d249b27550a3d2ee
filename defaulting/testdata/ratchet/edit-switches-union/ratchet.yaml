# The old member goes when the client names another.
defaults: [union]
