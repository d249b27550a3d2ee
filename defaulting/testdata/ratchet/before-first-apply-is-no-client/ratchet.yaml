# That manager was handed the defaults too.
defaults: [tier]
