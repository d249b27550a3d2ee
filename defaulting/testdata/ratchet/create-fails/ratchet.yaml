# An error of the function refuses a create.
defaults: [error]
