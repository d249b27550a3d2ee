- after: apply
  spec: '{"every":"90s","extra":{},"tier":"gold","token":""}'
- after: force-apply
- after: apply
  refused: 'Apply failed with 1 conflict: conflict with "other": .spec.every'
