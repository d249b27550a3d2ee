- after: force-apply
  managers:
    user/Apply: '{"f:size":{}}'
  spec: '{"extra":{},"size":1,"token":""}'
- after: update
  managers:
    user/Apply: '{"f:size":{}}'
- after: replace
  managers:
    user/Apply: '{"f:size":{}}'
    user/Update: '{"f:args":{}}'
