# Nothing is known about what is inside, so the carried value gets a warning.
defaults: [pull]
