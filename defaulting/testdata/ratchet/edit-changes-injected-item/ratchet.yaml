# A carried item still follows the edit.
defaults: [sidecar]
