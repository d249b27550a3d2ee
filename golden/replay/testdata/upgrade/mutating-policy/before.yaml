# A policy's new default reaches stored objects as a webhook's does.
objects: [{spec: {size: 1}}]
