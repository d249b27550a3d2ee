# Values follow their items.
defaults: [pull]
