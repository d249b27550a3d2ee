# What a plain defaulter stored for this manifest is no change.
defaults: [tier]
