# A default that is no longer set is still carried.
defaults: []
alwaysCarry: [spec.network.publish, "spec.items[*].pull"]
