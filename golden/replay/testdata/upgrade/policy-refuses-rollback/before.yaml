# The new release ships a policy under which the old CRD cannot be applied again.
objects: [{spec: {size: 1}}]
