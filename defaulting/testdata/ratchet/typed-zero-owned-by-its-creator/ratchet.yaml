# Owning the "" that was filled is not having set the token.
defaults: [token]
