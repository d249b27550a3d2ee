# The first label does not create the labels.
defaults: [label]
