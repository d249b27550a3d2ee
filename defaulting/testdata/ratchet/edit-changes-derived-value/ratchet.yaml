# The image follows the version.
defaults: [image-follows]
