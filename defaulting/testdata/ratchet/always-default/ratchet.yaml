# A stamp is written on every update.
defaults: [modified-by, tier]
alwaysDefault: ["metadata.annotations[example.com/by]"]
