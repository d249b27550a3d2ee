audit warnings:
- 'v1: spec.x: The field is now an embedded resource, and ratcheting never forgives a stored value that lacks apiVersion or kind, or has invalid metadata. Remedy: ForTighterConstraint. [constraint-tightened]'
replay findings:
- 'no-op update (after): spec.x.apiVersion: Refused at v1 by the CRD: Required value. Also on: label edit, replace, re-apply, delete with finalizer, create. Remedy: ForMissingEmbeddedField. [refused]'
- 'no-op update (after): spec.x.kind: Refused at v1 by the CRD: Required value. Also on: label edit, replace, re-apply, delete with finalizer, create. Remedy: ForMissingEmbeddedField. [refused]'
