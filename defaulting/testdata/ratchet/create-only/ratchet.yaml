# Added items and the edit's own needs get nothing; defaults are still carried.
defaults: [pull, cert, tier]
createOnly: true
