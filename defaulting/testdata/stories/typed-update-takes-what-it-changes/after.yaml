- after: apply
  spec: '{"every":"90s","extra":{},"size":1,"tier":"gold","token":""}'
- after: update
  spec: '{"every":"90s","extra":{},"size":2,"tier":"gold","token":""}'
- after: apply
  refused: 'Apply failed with 1 conflict: conflict with "controller" using ratchet.example.com/v1: .spec.size'
- after: apply
  spec: '{"every":"120s","extra":{},"size":2,"tier":"gold","token":""}'
