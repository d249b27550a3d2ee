# A new block holds what the Go type always writes, as under the plain defaulter.
defaults: [rollout]
