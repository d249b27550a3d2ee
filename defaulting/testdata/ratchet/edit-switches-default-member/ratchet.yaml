# The default member follows the discriminator.
defaults: [union]
