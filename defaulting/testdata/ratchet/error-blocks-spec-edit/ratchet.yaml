# Any other update is refused.
defaults: [error]
