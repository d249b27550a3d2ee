- after: apply
  spec: '{"extra":{"note":"a"},"network":{"dns":true},"tier":"gold"}'
- after: apply
  spec: '{"tier":"gold"}'
