# The stored item returns, in its stored place.
defaults: [sidecar]
