# A typed client's update changes only what it meant to.
defaults: []
