# With no telling whose it was, today's item comes.
defaults: [sidecar]
