# The function's annotation is carried without its neighbours.
defaults: [stamp]
