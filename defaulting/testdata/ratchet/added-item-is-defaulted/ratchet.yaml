# A new item is being created; its neighbour is not.
defaults: [pull]
