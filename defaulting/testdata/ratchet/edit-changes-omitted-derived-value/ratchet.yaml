# The image follows the version on a replace too, and the token does not.
defaults: [image, token]
