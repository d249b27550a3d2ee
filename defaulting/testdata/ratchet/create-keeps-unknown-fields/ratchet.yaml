# An old binary strips nothing, also when it inserts an item first.
defaults: [sidecar, pull]
