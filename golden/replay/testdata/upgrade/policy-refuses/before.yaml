# A policy is not ratcheted, so it freezes an object that breaks it.
objects: [{spec: {size: 9}}]
