# Deleting one's own item is only that.
defaults: [sidecar]
