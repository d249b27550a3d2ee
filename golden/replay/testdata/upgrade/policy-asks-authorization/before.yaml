# What a service account may do is not known, so the policy is named as skipped.
objects: [{spec: {size: 1}}]
