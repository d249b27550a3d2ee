# Ownership is read item by item.
defaults: [pull]
