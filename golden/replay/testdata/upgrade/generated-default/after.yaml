findings:
- action: replace
  id: lost
  message: 'The stored value "token-0" becomes "token-2" at v1, in the patch of webhook "default.example.com". Remedy: wrap the defaulter with defaulting.New, which leaves stored values and unknown fields alone; if it is wrapped already, it cannot tell that the value was a default, so keep the default as it was.'
  object: Widget default/w
  path: spec.fresh
  phase: after
  remedy: wrap the defaulter with defaulting.New, which leaves stored values and unknown fields alone; if it is wrapped already, it cannot tell that the value was a default, so keep the default as it was
skipped: []
warnings: []
