# A new normalisation leaves stored values alone.
defaults: [lower, no-debug, sort]
