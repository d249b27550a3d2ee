# A pointer to false is a value.
defaults: [no-dns, note]
