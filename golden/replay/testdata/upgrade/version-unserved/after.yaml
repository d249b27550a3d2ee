findings:
- action: replace
  id: version-unserved
  message: 'Version v1 is not served by release 2, so clients that use it get a 404. Remedy: keep serving it until every manifest and client has moved.'
  object: Widget default/w
  path: apiVersion
  phase: after
  remedy: keep serving it until every manifest and client has moved
objects: 1
requests: 61
skipped: []
unjudged: []
warnings: []
