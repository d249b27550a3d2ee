# A policy with no binding has no effect.
objects: [{spec: {size: 9}}]
