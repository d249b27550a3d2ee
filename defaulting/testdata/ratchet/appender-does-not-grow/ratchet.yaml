# A function that appends on every run appends once.
defaults: [append]
