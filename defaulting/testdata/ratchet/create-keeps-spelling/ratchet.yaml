# The trip through the Go type leaves no trace.
defaults: [tier]
