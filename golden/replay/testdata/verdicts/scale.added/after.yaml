audit warnings:
- 'v1: spec.size: The new scale subresource reads this field, so an object that holds anything but a non-negative integer in it cannot be updated. Remedy: ForTighterConstraint. [constraint-tightened]'
replay findings:
- 'no-op update (after): spec.size: Refused at v1 by the CRD: should be a non-negative integer. Also on: label edit, replace, re-apply, delete with finalizer, create. Remedy: ForRefusedValue. [refused]'
