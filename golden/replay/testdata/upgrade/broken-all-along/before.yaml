# What is refused before the upgrade is not the upgrade's doing.
objects:
- {metadata: {uid: 0a}, spec: {tier: legacy}}
