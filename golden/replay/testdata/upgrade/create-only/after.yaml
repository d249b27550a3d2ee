findings:
- action: replace
  id: refused
  message: 'Refused at v1 by the CRD: Value is immutable. Remedy: register the mutating webhook for UPDATE too and wrap it with defaulting.New, which carries over the stored defaults that a manifest omits; if it omits none, accept what the old release accepted.'
  object: Widget default/w
  path: spec.network
  phase: after
  remedy: register the mutating webhook for UPDATE too and wrap it with defaulting.New, which carries over the stored defaults that a manifest omits; if it omits none, accept what the old release accepted
skipped: []
warnings: []
