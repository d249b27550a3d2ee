# A typed client respells without touching.
defaults: [clamp]
