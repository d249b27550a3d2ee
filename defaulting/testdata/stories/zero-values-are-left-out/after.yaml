- after: create
  refused: 'Widget.ratchet.example.com "w" is invalid: spec.token: Required value'
- after: create
  spec: '{"extra":{"note":"note"},"size":1,"tier":"gold","token":""}'
- after: replace
  runs: 2
