# Nor does a panic block finalizer removal.
defaults: [panic]
