# Nothing says that a plain defaulter's {} began it.
defaults: []
