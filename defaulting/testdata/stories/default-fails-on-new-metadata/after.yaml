- after: create
  spec: '{"extra":{},"token":"","version":"1"}'
- after: patch
  refused: |-
    admission webhook "mutate.ratchet.example.com" denied the request: the lookup
    failed
  runs: 2
- after: patch
  metadata: '{"labels":{"a":"b"}}'
  runs: 2
  warnings:
  - 'defaulting was skipped: the lookup failed'
- after: patch
  refused: 'admission webhook "mutate.ratchet.example.com" denied the request: not for this user'
