- after: apply
  spec: '{"extra":{"note":"a"},"network":{"dns":true},"tier":"gold","token":""}'
- after: apply
  spec: '{"extra":{},"tier":"gold","token":""}'
