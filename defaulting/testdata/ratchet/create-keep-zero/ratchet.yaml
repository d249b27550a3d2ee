# KeepZero writes a zero that the schema needs.
defaults: [rollout]
keepZero: [spec.rollout.partition]
