audit warnings:
- 'v1: spec.size: The new scale subresource reads this field, so an object that holds anything but a non-negative integer in it cannot be updated. Remedy: keep the old rule, or first make sure that no stored object or manifest has such a value; skew upgrade names those that do. [constraint-tightened]'
replay findings:
- 'no-op update (after): spec.size: Refused at v1 by the CRD: should be a non-negative integer. Also on: label edit, replace, re-apply, delete with finalizer, create. Remedy: go on accepting what the old release accepted, or change the objects and their manifests before the upgrade. [refused]'
