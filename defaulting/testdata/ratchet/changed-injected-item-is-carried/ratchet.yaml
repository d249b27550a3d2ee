# The item that an earlier release injected stays.
defaults: [sidecar]
