audit warnings:
- 'v1: spec.x: The field is now an embedded resource, and ratcheting never forgives a stored value that lacks apiVersion or kind, or has invalid metadata. Remedy: keep the old rule, or first make sure that no stored object or manifest has such a value; skew upgrade names those that do. [constraint-tightened]'
replay findings:
- 'no-op update (after): spec.x.apiVersion: Refused at v1 by the CRD: Required value. Also on: label edit, replace, re-apply, delete with finalizer, create. Remedy: make the field optional, which an embedded resource does not allow, or give it a schema default. [refused]'
- 'no-op update (after): spec.x.kind: Refused at v1 by the CRD: Required value. Also on: label edit, replace, re-apply, delete with finalizer, create. Remedy: make the field optional, which an embedded resource does not allow, or give it a schema default. [refused]'
