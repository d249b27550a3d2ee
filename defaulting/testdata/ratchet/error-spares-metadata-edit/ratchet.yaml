# A failed lookup does not block a label.
defaults: [error]
