# A manager that owns an item whole has set it, so today's proxy takes its place.
defaults: [sidecar]
