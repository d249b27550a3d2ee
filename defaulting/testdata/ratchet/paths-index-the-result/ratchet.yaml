# The new item comes first, so the carried value is at index 1.
defaults: [pull]
